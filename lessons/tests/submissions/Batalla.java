import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

/** The task batalla, with a class for a side. */
public final class Batalla {
    private static final int[] HULL = {10, 16, 30, 90, 25};
    private static final int[] ATTACK = {5, 7, 6, 18, 5};
    private static final int[][] PERCENT = {
        {100, 175, 50, 50, 60},
        {50, 100, 175, 80, 150},
        {175, 50, 100, 80, 100},
        {110, 110, 110, 100, 110},
        {100, 100, 100, 100, 100},
    };

    private final int[] ships = new int[5];
    private final int[] hurt = new int[5];

    private Batalla(Scanner input) {
        Arrays.setAll(ships, role -> input.nextInt());
    }

    private boolean isAlive() {
        return Arrays.stream(ships).sum() > 0;
    }

    private void aimAt(Batalla enemy) {
        for (int role = 0; role < 5; role++) {
            int best = -1;
            for (int other = 4; other >= 0; other--) {
                if (enemy.ships[other] > 0 && (best < 0 || PERCENT[role][other] >= PERCENT[role][best])) {
                    best = other;
                }
            }
            enemy.hurt[best] += ships[role] * ATTACK[role] * PERCENT[role][best] / 100;
        }
    }

    private int sink() {
        int lost = 0;
        for (int role = 0; role < 5; role++) {
            for (; ships[role] > 0 && hurt[role] >= HULL[role]; ships[role]--, lost++) {
                hurt[role] -= HULL[role];
            }
        }
        return lost;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").setEmptyValue("-");
        for (int role = 0; role < 5; role++) {
            if (ships[role] > 0) {
                text.add("" + ships[role] + "IBFD#".charAt(role));
            }
        }
        return text.toString();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Batalla a = new Batalla(input);
        Batalla b = new Batalla(input);
        for (int round = 1; round <= 6 && a.isAlive() && b.isAlive(); round++) {
            a.aimAt(b);
            b.aimAt(a);
            System.out.println("Ronda " + round + ": " + a + " | " + b + " pérdidas " + a.sink() + " / " + b.sink());
        }
        if (a.isAlive() && b.isAlive()) {
            System.out.println("Sin vencedor tras seis rondas: " + a + " | " + b + ".");
        } else if (a.isAlive() || b.isAlive()) {
            System.out.println("Victoria de " + (a.isAlive() ? "a. Quedan: " + a : "b. Quedan: " + b) + ".");
        } else {
            System.out.println("Las dos flotas quedan destruidas.");
        }
    }
}
