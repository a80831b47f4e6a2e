//! Both Minesweeper tasks: it plays if the input has moves.

type Rows = Vec<Vec<u8>>;

fn around(rows: &Rows, y: usize, x: usize, bug: &str) -> Vec<(usize, usize)> {
    let (height, width, mut cells) = (rows.len(), rows[0].len(), Vec::new());
    for (dy, dx) in (0..9).filter(|&it| it != 4).map(|it| (it / 3, it % 3)) {
        if bug == "borde-circular" {
            cells.push(((y + height + dy - 1) % height, (x + width + dx - 1) % width));
        } else if (1..=height).contains(&(y + dy)) && (1..=width).contains(&(x + dx)) {
            let is_missed = match bug {
                "cuatro-vecinas" => dy != 1 && dx != 1,
                "sin-una-esquina" => dy == 2 && dx == 2,
                _ => false,
            };
            cells.extend((!is_missed).then(|| (y + dy - 1, x + dx - 1)));
        }
    }
    cells
}

fn reveal(board: &Rows, screen: &mut Rows, y: usize, x: usize, bug: &str) {
    screen[y][x] = board[y][x];
    for (ny, nx) in around(board, y, x, bug).into_iter().filter(|_| board[y][x] == b'0') {
        if screen[ny][nx] == b'#' && (bug != "inundacion-corta" || board[ny][nx] == b'0') {
            reveal(board, screen, ny, nx, bug);
        }
    }
}

fn print(rows: &Rows) {
    rows.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
}

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (top, moves) = text.split_once("\n\n").unwrap_or((&text, ""));
    let mut board: Rows = top.lines().map(Vec::from).collect();
    let cells: Vec<_> =
        (0..board.len()).flat_map(|y| (0..board[0].len()).map(move |x| (y, x))).collect();
    let mines: Vec<_> = cells.iter().copied().filter(|&(y, x)| board[y][x] == b'*').collect();
    for &(y, x) in cells.iter().filter(|cell| !mines.contains(cell)) {
        let near = around(&board, y, x, &bug).iter().filter(|it| mines.contains(it)).count();
        board[y][x] = b'0' + near as u8;
    }
    if moves.is_empty() && bug == "fila-por-columna" {
        board = (0..board[0].len()).map(|x| board.iter().map(|row| row[x]).collect()).collect();
    }
    if moves.is_empty() {
        return print(&board);
    }

    let (mut screen, mut ending) = (vec![vec![b'#'; board[0].len()]; board.len()], None);
    for (first, second) in moves.lines().filter_map(|line| line.split_once(' ')) {
        let [y, x] = if bug == "fila-por-columna" { [second, first] } else { [first, second] }
            .map(|word| word.parse::<usize>().unwrap() - 1);
        reveal(&board, &mut screen, y, x, &bug);
        if mines.contains(&(y, x)) {
            mines.iter().for_each(|&(y, x)| screen[y][x] = b'*');
            ending = Some("Has perdido.");
        } else if screen.concat().iter().filter(|&&it| it == b'#').count() == mines.len() {
            ending = Some("Has ganado.");
        }
        if ending.is_some() {
            break;
        }
    }
    print(&screen);
    println!("{}", ending.unwrap_or("Sigue la partida."));
}
