//! Lesson 12: why the colon principle holds. Two trees differ in one branch, and the second
//! player's strategy is tried against every line of play.

use hackenbush::{Position, TextError, tree_height};
use lesson_io::{Error, println};

/// The part that the trees share. Its last edge holds the branch.
const COMMON: &str = "v(v;v)";

/// One tree: what is left of the common part, and of its own branch.
#[derive(Clone)]
struct Tree {
    common: Position,
    branch: Position,
}

#[derive(Default)]
struct Tally {
    won: u32,
    lost: u32,
}

fn main() {
    lesson_io::run(|| {
        compare("(vv;vvv)", "v").map_err(Error::new)?;
        println!();
        compare("(vv;vvv)", "vv").map_err(Error::new)
    });
}

fn compare(one: &str, other: &str) -> Result<(), TextError> {
    let mut trees = Vec::new();
    for branch in [one, other] {
        let tree = Tree { common: COMMON.parse()?, branch: branch.parse()? };
        let whole = COMMON.replace(')', &format!("{branch})"));
        println!("Árbol {whole:16} Su rama, {branch}, vale {}.", tree_height(&tree.branch));
        trees.push(tree);
    }
    let mut tally = Tally::default();
    try_every_cut(&trees[0], &trees[1], &mut tally);
    println!(
        "Partidas que gana el segundo: {}. Veces que se queda sin respuesta: {}.",
        tally.won, tally.lost
    );
    Ok(())
}

/// It is the first player's turn, in either tree.
fn try_every_cut(one: &Tree, other: &Tree, tally: &mut Tally) {
    if one.common.edges().is_empty() {
        tally.won += 1;
    }
    // ANCHOR: strategy
    for (attacked, twin) in [(one, other), (other, one)] {
        for edge in 0..attacked.common.edges().len() {
            try_every_cut(&attacked.cut_common(edge), &twin.cut_common(edge), tally);
        }
        for edge in 0..attacked.branch.edges().len() {
            match restore_balance(&attacked.cut_branch(edge), twin) {
                Some((attacked, twin)) => try_every_cut(&attacked, &twin, tally),
                None => tally.lost += 1,
            }
        }
    }
    // ANCHOR_END: strategy
}

/// The trees after a cut in the taller branch that leaves the two worth the same.
fn restore_balance(one: &Tree, other: &Tree) -> Option<(Tree, Tree)> {
    let is_taller = tree_height(&one.branch) > tree_height(&other.branch);
    let (taller, shorter) = if is_taller { (one, other) } else { (other, one) };
    for edge in 0..taller.branch.edges().len() {
        let pruned = taller.cut_branch(edge);
        if tree_height(&pruned.branch) == tree_height(&shorter.branch) {
            return Some((pruned, shorter.clone()));
        }
    }
    None
}

impl Tree {
    /// The branch falls with the edge that holds it.
    fn cut_common(&self, edge: usize) -> Tree {
        let common = self.common.cut(edge);
        let still_holds = common.edges().last() == self.common.edges().last();
        Tree { common, branch: if still_holds { self.branch.clone() } else { Position::default() } }
    }

    fn cut_branch(&self, edge: usize) -> Tree {
        Tree { common: self.common.clone(), branch: self.branch.cut(edge) }
    }
}
