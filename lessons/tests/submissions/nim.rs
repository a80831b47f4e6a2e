fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let join = |a: u32, b: u32| match bug.as_str() {
        "suma-en-vez-de-xor" => a + b,
        "con-or" => a | b,
        _ => a ^ b,
    };
    for line in std::io::stdin().lines().map(Result::unwrap) {
        // For each open fork: the edges below it, and its finished branches.
        let (mut forks, mut height) = (vec![(0u32, 0)], 0);
        for symbol in line.chars().chain([')']) {
            match symbol {
                'v' => height += 1,
                '(' => forks.push((std::mem::take(&mut height), 0)),
                ';' | '+' | ')' => {
                    let (below, done) = forks.pop().unwrap();
                    let done = join(done, std::mem::take(&mut height));
                    match symbol {
                        ')' if bug == "sin-tronco" => height = below.saturating_sub(1) + done,
                        ')' => height = below + done,
                        _ => forks.push((below, done)),
                    }
                }
                _ => {}
            }
        }
        match height {
            0 => println!("0"),
            1 => println!("*"),
            _ => println!("*{height}"),
        }
    }
}
