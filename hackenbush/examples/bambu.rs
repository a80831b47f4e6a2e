//! Lesson 11: green stalks are Nim. The nim-sum finds the winning cut, and the mex agrees.

use hackenbush::{NimCut, mex, nim_sum, winning_cut};
use lesson_io::{Command, Error, number, println};

const ABOUT: &str =
    "Calcula la suma nim de unos tallos verdes y su corte ganador. Prueba: bambu 3 4 5";

fn main() {
    lesson_io::run(|| {
        let args = Command::new("bambu", ABOUT).operands("[ALTURA]...", 20).parse()?;
        let mut heights = Vec::new();
        for word in args.operands() {
            let height = number(&word.to_string_lossy(), 0..=1000)
                .map_err(|cause| Error::new(format!("la altura {cause}")))?;
            heights.push(height as usize);
        }
        if heights.is_empty() {
            heights = vec![3, 4, 5];
        }

        show_columns(&heights);
        match winning_cut(&heights) {
            Some(NimCut { stalk, height }) => {
                println!("Gana quien empieza: deja el tallo de {} en {height}.", heights[stalk]);
            }
            None => println!("Pierde quien empieza: ningún corte deja la suma en 0."),
        }
        show_mex(&heights);
        Ok(())
    });
}

fn show_columns(heights: &[usize]) {
    let tallest = heights.iter().max().unwrap_or(&0);
    let width = format!("{tallest:b}").len();
    for height in heights {
        println!("Tallo    {height:4} = {height:0width$b}");
    }
    let sum = nim_sum(heights);
    println!("Suma nim {sum:4} = {sum:0width$b}");
}

fn show_mex(heights: &[usize]) {
    let mut reachable = Vec::new();
    println!("\nSumas nim que deja cada corte:");
    for stalk in 0..heights.len() {
        let (mut after, mut sums) = (heights.to_vec(), Vec::new());
        for height in 0..heights[stalk] {
            after[stalk] = height;
            sums.push(nim_sum(&after));
        }
        println!("  en el tallo de {}: {sums:?}", heights[stalk]);
        reachable.append(&mut sums);
    }
    println!("El menor número que falta (mex): {}", mex(&reachable));
}
