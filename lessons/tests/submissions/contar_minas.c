/* The task contar_minas, on a board with a margin. */
#include <stdio.h>

int main(void) {
    static char board[24][24];
    int height = 0;
    while (height < 22 && scanf("%21s", &board[height + 1][1]) == 1) {
        height++;
    }
    for (int y = 1; y <= height; y++) {
        for (int x = 1; board[y][x]; x++) {
            int mines = 0;
            for (int near = 0; near < 9; near++) {
                mines += board[y - 1 + near / 3][x - 1 + near % 3] == '*';
            }
            putchar(board[y][x] == '*' ? '*' : '0' + mines);
        }
        printf("\r\n");
    }
    return 0;
}
