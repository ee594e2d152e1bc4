//! Parts a long street front into houses, each with its own door and stair.

use super::{
    cell::{Cell, PARTITION, Side},
    contact::Passing,
    envelope::Envelope,
    weights::cheapest,
};
use crate::{
    geometry::{Point, Segment},
    order::SortByNumber,
    plan::shell::Shell,
    random::Random,
};

/// Metres of street wall that a house needs for a door and a window, and across its floor for a stair and a room.
const LEAST_FRONT: f64 = 4.2;
const LEAST_WIDTH: f64 = 4.6;
/// How much it counts against a partition to share the floor unevenly, and to be long.
const UNEVEN: f64 = 12.0;
const LONG: f64 = 1.5;

/// Metres from a column of windows to the face of a partition, and what it counts against one to be nearer.
const CLEAR: f64 = 0.64;
const IN_A_WINDOW: f64 = 2.0;

/// The envelope of each house on each level, and the middle lines of the walls between them.
pub type Sections = (Vec<Vec<Envelope>>, Vec<Segment>);

/// There is one house unless the floor is past `size` square metres.
pub fn sections(
    envelopes: &[Envelope],
    size: f64,
    columns: &[Point],
    passing: &Passing,
    random: &mut Random,
) -> Sections {
    let [top] = &envelopes[envelopes.len() - 1].main[..] else { return along(envelopes, Vec::new(), passing) };
    let (mut left, mut lines) = (vec![top.clone()], Vec::new());
    while let Some(cell) = left.pop() {
        if let Some((pieces, line)) = halved(&cell, (cell.area() / size).ceil(), columns, random) {
            left.extend(pieces);
            lines.push(line);
        }
    }
    along(envelopes, lines, passing)
}

/// The houses that a shell has of itself. None if it has only one.
pub fn of_households(shell: &Shell, envelopes: &[Envelope], passing: &Passing) -> Option<Sections> {
    let top = envelopes[envelopes.len() - 1].main.first()?;
    let line = |x: f64| Some(top.chords(Point::X, x).first()?.line);
    let lines = shell.household_lines().into_iter().map(line).collect::<Option<Vec<_>>>()?;
    let (mut houses, lines) = along(envelopes, lines, passing);
    houses.sort_by_number(|house| house[0].main.first().map_or(0.0, |cell| cell.bounds().0.x));
    (!lines.is_empty()).then_some((houses, lines))
}

/// There is one house unless the lines part every floor alike.
fn along(envelopes: &[Envelope], lines: Vec<Segment>, passing: &Passing) -> Sections {
    let levels: Vec<Vec<Cell>> = envelopes.iter().map(|envelope| parted(&envelope.main, &lines)).collect();
    if lines.is_empty() || levels.iter().any(|cells| cells.len() != lines.len() + 1) {
        return (vec![envelopes.to_vec()], Vec::new());
    }
    let mut houses = vec![Vec::new(); lines.len() + 1];
    for (envelope, cells) in envelopes.iter().zip(levels) {
        let owner = |annexe: &Cell| cells.iter().position(|cell| passing.touch(annexe, cell)).unwrap_or(0);
        for (index, (house, cell)) in houses.iter_mut().zip(&cells).enumerate() {
            let [wings, towers, terraces] = [&envelope.wings, &envelope.towers, &envelope.terraces]
                .map(|annexes| annexes.iter().filter(|annexe| owner(annexe) == index).cloned().collect());
            house.push(Envelope { main: vec![cell.clone()], wings, towers, terraces });
        }
    }
    (houses, lines)
}

/// Cuts a floor that should be `count` houses in two, square to a street wall.
fn halved(cell: &Cell, count: f64, columns: &[Point], random: &mut Random) -> Option<([Cell; 2], Segment)> {
    if count < 2.0 {
        return None;
    }
    let (area, share) = (cell.area(), (count / 2.0).floor() / count);
    let mut options = Vec::new();
    for street in
        cell.edges_where(|corner| corner.side == Side::Street).filter(|wall| wall.length() > LEAST_FRONT).take(8)
    {
        let normal = street.direction();
        let (low, high) = cell.extent(normal);
        let clear = CLEAR + PARTITION / 2.0;
        let on_pier = |offset: f64| {
            let mut windows =
                columns.iter().filter(|&&column| street.distance(column) < 0.01).map(|column| column.dot(normal));
            windows.find(|at| (offset - at).abs() < clear).map_or(offset, |at| at + clear.copysign(offset - at))
        };
        let even = [share, 1.0 - share]
            .into_iter()
            .flat_map(|share| [low + share * (high - low), street.at(share).dot(normal)]);
        for offset in even.map(on_pier).chain(cell.flush_offsets(normal).take(6).map(|flush| flush.0)) {
            for chord in cell.chords(normal, offset).into_iter().take(4) {
                let Some(cut) = cell.cut(chord) else { continue };
                let is_house =
                    |piece: &Cell| piece.has(Side::Street, LEAST_FRONT) && piece.polygon().holds_circle(LEAST_WIDTH);
                if cut.pieces.iter().all(is_house) {
                    let uneven = (cut.pieces[0].area().min(cut.pieces[1].area()) / area - share).abs();
                    let cost = cut.awkwardness + UNEVEN * uneven + LONG * chord.line.length() / area.sqrt();
                    let is_met = |at: &&Point| chord.line.distance(**at) < clear - 0.01;
                    let cost = cost + IN_A_WINDOW * columns.iter().filter(is_met).count() as f64;
                    options.push((cost + random.unit(), (cut.pieces, chord.line)));
                }
            }
        }
    }
    cheapest(options).map(|(_, best)| best)
}

/// Builds the same partitions on any floor.
pub fn parted(cells: &[Cell], lines: &[Segment]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    for line in lines {
        let normal = -line.inward();
        let found = cells.iter().enumerate().find_map(|(index, cell)| {
            let mut chords = cell.chords(normal, line.a.dot(normal)).into_iter();
            Some((index, cell.cut(chords.find(|chord| chord.line.distance(line.middle()) < 0.01)?)?))
        });
        if let Some((index, cut)) = found {
            cells.splice(index..=index, cut.pieces);
        }
    }
    cells
}
