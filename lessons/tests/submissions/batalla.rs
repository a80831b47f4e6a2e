mod combat;

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    if bug == "pregunta" {
        print!("Escribe las flotas: ");
    }
    let mut text = std::io::read_to_string(std::io::stdin()).unwrap();
    if bug == "de-memoria" {
        text = "5 0 4 0 0 0 6 2 0 0".into();
    }
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut fleets = [[0; 5]; 2].map(|fleet| fleet.map(|_| numbers.next().unwrap()));
    combat::combat(["a", "b"], &mut fleets, &bug);
}
