//! The tasks `contar_minas` and `destapar`.

use std::fmt;

use lesson_io::Random;
use minesweeper::{Board, Cell, Content, Game, Level, Size};

use super::Task;
use super::mines_models::{IN_COUNTING, IN_OPENING};

pub const COUNT: Task = Task {
    name: "contar_minas",
    statement: include_str!("../../../tasks/contar_minas.md"),
    fixed: &[
        "*....\n..*..\n.**..\n....*\n",
        "*...\n....\n.*..\n....\n",
        ".\n",
        "*\n",
        "..*\n...\n...\n",
        "...\n*..\n...\n",
        "***\n*.*\n***\n",
        "...\n...\n.**\n",
        ".*.*..\n",
        ".\n*\n.\n.\n",
    ],
    huge: None,
    generate: |random, number| format!("{:#}", any_board(random, number, 30)),
    solve: |input| Some(Case::read(input)?.board.to_string()),
    smaller,
    misconceptions: IN_COUNTING,
};

pub const OPEN: Task = Task {
    name: "destapar",
    statement: include_str!("../../../tasks/destapar.md"),
    fixed: &[
        ".....*.\n.......\n......*\n*......\n..*....\n\n1 1\n5 2\n5 1\n2 7\n",
        "...\n.*.\n..*\n\n1 2\n",
        "*..\n..*\n...\n\n2 2\n",
        "*..\n...\n...\n\n3 3\n",
        "...\n...\n..*\n\n1 1\n",
        "..*..\n..*..\n..*..\n..*..\n..*..\n\n3 1\n",
        "..*..\n..*..\n..*..\n..*..\n..*..\n\n3 5\n",
        ".....\n.....\n*****\n.....\n.....\n\n1 3\n",
        "*..\n...\n*.*\n\n1 3\n2 1\n1 3\n3 2\n",
        "..*\n...\n*..\n\n2 2\n1 3\n1 1\n",
        "..*.\n....\n*...\n....\n\n1 1\n4 4\n",
        "*.\n\n1 2\n1 1\n",
        ".\n\n1 1\n",
    ],
    huge: None,
    generate: |random, number| any_game(random, number).to_string(),
    solve: |input| Case::read(input).filter(Case::is_playable).map(|case| case.played()),
    smaller,
    misconceptions: IN_OPENING,
};

/// A board and, for `destapar`, its moves.
#[derive(Clone)]
pub struct Case {
    pub board: Board,
    pub moves: Vec<Cell>,
}

impl Case {
    pub fn read(input: &str) -> Option<Case> {
        let (rows, moves) = input.split_once("\n\n").unwrap_or((input, ""));
        let board: Board = rows.parse().ok()?;
        let Size { rows, columns } = board.size();
        let cell = |line| {
            let (row, column) = lesson_io::pair(line, rows, columns)?.ok()?;
            Some(Cell::new(row - 1, column - 1))
        };
        Some(Case { moves: moves.lines().map(cell).collect::<Option<_>>()?, board })
    }

    fn is_playable(&self) -> bool {
        !self.moves.is_empty() && self.board.mines() < self.board.size().area()
    }

    pub fn played(&self) -> String {
        let mut game = Game::new(self.board.clone());
        self.moves.iter().for_each(|&cell| game.open(cell));
        format!("{game}{}\n", game.state())
    }

    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(|&cell| self.board.at(cell) == Content::Mine)
    }

    /// The case on a board of another size. Mines and moves with no new place are dropped.
    pub fn moved(&self, size: Size, place: impl Fn(Cell) -> Option<Cell>) -> Case {
        let mut board = Board::empty(size);
        self.mines().filter_map(&place).for_each(|cell| board.add_mine(cell));
        Case { board, moves: self.moves.iter().copied().filter_map(&place).collect() }
    }

    pub fn transposed(&self) -> Case {
        let Size { rows, columns } = self.board.size();
        self.moved(Size { rows: columns, columns: rows }, |it| Some(Cell::new(it.column, it.row)))
    }

    /// The case without its first half of rows, its second half, and each row.
    fn with_fewer_rows(&self) -> impl Iterator<Item = Case> {
        let size = self.board.size();
        let halves = [0..size.rows / 2, size.rows / 2..size.rows];
        halves.into_iter().chain((0..size.rows).map(|row| row..row + 1)).map(move |gone| {
            self.moved(Size { rows: size.rows - gone.len(), ..size }, |cell| match cell.row {
                row if gone.contains(&row) => None,
                row if row < gone.start => Some(cell),
                row => Some(Cell { row: row - gone.len(), ..cell }),
            })
        })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#}{}", self.board, if self.moves.is_empty() { "" } else { "\n" })?;
        self.moves.iter().try_for_each(|cell| writeln!(f, "{} {}", cell.row + 1, cell.column + 1))
    }
}

/// Up to 20 a side, so that a recursive flood passes in any language. The first are square.
fn any_board(random: &mut Random, number: usize, most_percent: usize) -> Board {
    let rows = 4 + random.below(number + 2);
    let size = Size { rows, columns: if number < 8 { rows } else { 4 + random.below(number + 2) } };
    let mines = 1 + random.below(size.area() * most_percent / 100);
    Level { size, mines }.lay(&[], &mut |bound| random.below(bound))
}

fn any_game(random: &mut Random, number: usize) -> Case {
    let board = any_board(random, number, 18);
    let may_lose = number % 4 == 3;
    let cells = board.size().cells().filter(|&cell| may_lose || board.at(cell) != Content::Mine);
    let cells: Vec<Cell> = cells.collect();
    let moves = (0..1 + random.below(8)).map(|_| cells[random.below(cells.len())]).collect();
    Case { board, moves }
}

fn smaller(input: &str) -> Vec<String> {
    let Some(case) = Case::read(input) else { return Vec::new() };
    let mut simpler = Vec::new();
    for gone in 0..case.moves.len() {
        let moves = [&case.moves[..gone], &case.moves[gone + 1..]].concat();
        simpler.push(Case { moves, ..case.clone() });
    }
    simpler.extend(case.with_fewer_rows());
    simpler.extend(case.transposed().with_fewer_rows().map(|case| case.transposed()));
    for gone in case.mines() {
        let board = case.moved(case.board.size(), |cell| (cell != gone).then_some(cell)).board;
        simpler.push(Case { board, ..case.clone() });
    }
    simpler.iter().map(Case::to_string).collect()
}
