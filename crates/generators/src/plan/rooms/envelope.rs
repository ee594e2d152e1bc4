//! The floor inside a shell's outer walls, at one level.

use super::{
    cell::{Cell, Corner, PARTITION, Side, without_repeats},
    tiers,
};
use crate::{
    geometry::{Polygon, Ring, Segment, TOUCH, boolean, inset, ring},
    order::SortByNumber,
    plan::{
        shell::{Facing, Mass, MassRole, OUTLOOK, Shell, Top, outlook},
        stairwell::reach,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Envelope {
    /// The main mass with its bays; a ring round a courtyard is cut open by a partition.
    pub main: Vec<Cell>,
    pub wings: Vec<Cell>,
    pub towers: Vec<Cell>,
    pub terraces: Vec<Cell>,
}

/// Metres within which a given stretch lies on a wall.
const ON_WALL: f64 = 0.1;

pub type Walls = Vec<(Segment, Side)>;

impl Envelope {
    pub fn of_storeys(shell: &Shell) -> Vec<Self> {
        if let Some(stacking) = &shell.stacking {
            return tiers::envelopes(shell, stacking);
        }
        let mut envelopes: Vec<Self> = Vec::new();
        for level in 0..shell.floors() {
            let is_same = |mass: &Mass| mass.base != level && (mass.storeys > level || mass.storeys + 1 < level);
            let is_as_below = level > usize::from(!shell.doorless.is_empty()) && shell.masses.iter().all(is_same);
            envelopes.push(if is_as_below { envelopes[level - 1].clone() } else { Self::of(shell, level) });
        }
        envelopes
    }

    fn of(shell: &Shell, level: usize) -> Self {
        let stands = |mass: &Mass| mass.has_storey(level);
        let is_terrace = |mass: &Mass| mass.top == Top::Terrace && mass.storeys == level;
        let outline = outline_at(shell, level as i32);
        let doorless = if level == 0 { &shell.doorless[..] } else { &[] };
        let inside = |rings: &[Walls], distances: Option<Vec<f64>>| -> Vec<Cell> {
            let floor = match distances {
                Some(distances) => {
                    inset::by_edge(&Polygon::from(rings[0].iter().map(|wall| wall.0.a).collect::<Ring>()), &distances)
                }
                None => inset::uniform(&to_polygon(rings), shell.wall),
            };
            let (floors, slits) = opened(boolean::largest(floor));
            let walls = rings.iter().flatten().map(|&(wall, side)| (wall, with_outlook(wall, side, &outline)));
            let walls: Walls = walls.flat_map(|wall| with_doorless(wall, doorless)).collect();
            floors.iter().map(|floor| faced(&floor.outer, &walls, &slits, shell.wall)).collect()
        };
        let annexes = |wanted: &dyn Fn(&Mass) -> bool, joint: Side| -> Vec<Cell> {
            let cells = |mass: &Mass| {
                let sides = mass.facings.iter().map(|&facing| side_of(facing, joint));
                let walls: Walls = mass.outline.edges().zip(sides).collect();
                // A wing leans on the main wall, where a tower has one of its own.
                let distance = |wall: &(Segment, Side)| if wall.1 == joint { 0.0 } else { shell.wall };
                let distances = (mass.role == MassRole::Wing).then(|| walls.iter().map(distance).collect());
                inside(&[walls], distances)
            };
            shell.masses.iter().filter(|mass| wanted(mass)).flat_map(cells).collect()
        };
        Self {
            main: inside(&walls(shell, level, |mass| mass.role == MassRole::Bay && stands(mass)), None),
            wings: annexes(&|mass| mass.role == MassRole::Wing && stands(mass), Side::Joint),
            towers: annexes(&|mass| mass.role == MassRole::Tower && stands(mass), Side::Joint),
            terraces: annexes(&is_terrace, Side::Terrace),
        }
    }

    /// Of its floor indoors.
    pub fn area(&self) -> f64 {
        self.main.iter().chain(&self.wings).map(Cell::area).sum()
    }

    pub fn has_wall_for_door(&self) -> bool {
        let mut cells = self.main.iter().chain(&self.wings).chain(&self.towers);
        cells.any(|cell| cell.edges_where(|corner| matches!(corner.side, Side::Street | Side::Open)).next().is_some())
    }
}

/// The outer face of the walls of a level, terraces included. A cellar's is that of the floor that it lies under.
pub fn outline_at(shell: &Shell, number: i32) -> Polygon {
    let level = number.max(0) as usize;
    match &shell.stacking {
        Some(stacking) => tiers::outline_at(shell, stacking, level),
        None => to_polygon(&outer_walls(shell, level)),
    }
}

fn outer_walls(shell: &Shell, level: usize) -> Vec<Walls> {
    walls(shell, level, |mass| mass.has_storey(level) || (mass.top == Top::Terrace && mass.storeys == level))
}

/// A room that was drawn by hand, with what lies behind each of its walls.
pub fn cells_of<'a>(shell: &Shell, level: usize, rooms: impl Iterator<Item = &'a Ring>) -> Vec<Cell> {
    let walls: Walls = if shell.stacking.is_some() {
        tiers::all_walls(shell, level)
    } else {
        let rings = outer_walls(shell, level);
        let outline = to_polygon(&rings);
        rings.iter().flatten().map(|&(wall, side)| (wall, with_outlook(wall, side, &outline))).collect()
    };
    rooms.map(|room| faced(room, &walls, &[], shell.wall)).collect()
}

pub fn side_of(facing: Facing, joint: Side) -> Side {
    match facing {
        Facing::Street => Side::Street,
        Facing::Open => Side::Open,
        Facing::Party => Side::Blind,
        Facing::Joined => joint,
    }
}

/// The main mass's rings, going round each annexe that is `included`.
fn walls(shell: &Shell, level: usize, included: impl Fn(&Mass) -> bool) -> Vec<Walls> {
    let main = &shell.masses[0];
    let mut facings = main.facings.iter();
    let mut rings = Vec::new();
    for (index, each) in main.outline.rings().enumerate() {
        let (mut walls, mut passed) = (Walls::new(), Vec::new());
        for (edge, &facing) in ring::edges(each).zip(facings.by_ref()) {
            let beyond = edge.middle() - edge.inward() * 10.0 * TOUCH;
            let annexe =
                shell.masses[1..].iter().find(|mass| facing == Facing::Joined && mass.outline.contains(beyond));
            match annexe {
                // A tower inside the footprint is joined along several edges, and is gone round once.
                Some(mass) if included(mass) && passed.contains(&std::ptr::from_ref(mass)) => {}
                Some(mass) if included(mass) => {
                    passed.push(std::ptr::from_ref(mass));
                    let mut round: Vec<(Segment, Facing)> =
                        mass.outline.edges().zip(mass.facings.iter().copied()).collect();
                    let joint = round.iter().position(|wall| wall.1 == Facing::Joined).unwrap_or(0);
                    round.rotate_left(joint);
                    round.retain(|wall| wall.1 != Facing::Joined);
                    let side =
                        |facing| if mass.role == MassRole::Bay { Side::Bay } else { side_of(facing, Side::Joint) };
                    walls.extend(round.into_iter().map(|(wall, facing)| (wall, side(facing))));
                }
                Some(mass) if mass.has_storey(level) => walls.push((edge, Side::Joint)),
                // The roof of a side wing would cover any window over it.
                Some(mass) if mass.storeys == level && mass.top.is_pitched() && shell.is_side_wing(mass) => {
                    walls.push((edge, Side::Blind));
                }
                Some(mass) if mass.role == MassRole::Bay => walls.push((edge, Side::Street)),
                Some(mass) if mass.storeys == level && mass.top == Top::Terrace => {
                    // Its parapets take a wall's thickness from either end.
                    let stops = [0.0, shell.wall, edge.length() - shell.wall, edge.length()];
                    let sides = [Side::Blind, Side::Terrace, Side::Blind];
                    walls.extend(stops.windows(2).map(|pair| edge.part(pair[0], pair[1])).zip(sides));
                }
                _ if index > 0 && facing == Facing::Open => walls.push((edge, Side::Court)),
                _ => walls.push((edge, side_of(facing, Side::Open))),
            }
        }
        rings.push(walls);
    }
    rings
}

fn to_polygon(rings: &[Walls]) -> Polygon {
    let mut rings = rings
        .iter()
        .map(|walls| ring::without_straight_points(&walls.iter().map(|wall| wall.0.a).collect::<Ring>(), TOUCH));
    Polygon { outer: rings.next().unwrap_or_default(), holes: rings.collect() }
}

fn with_outlook(wall: Segment, side: Side, outline: &Polygon) -> Side {
    let is_outer = matches!(side, Side::Street | Side::Open | Side::Court);
    if is_outer && outlook(wall, outline) < OUTLOOK { Side::Blind } else { side }
}

pub fn with_doorless((wall, side): (Segment, Side), doorless: &[Segment]) -> Walls {
    let taken = doorless.iter().filter_map(|&line| wall.shared(line, ON_WALL));
    if !matches!(side, Side::Street | Side::Open) || taken.clone().next().is_none() {
        return vec![(wall, side)];
    }
    let left = wall.without(taken, ON_WALL);
    let aloft = wall.without(left.iter().filter_map(|&part| wall.shared(part, ON_WALL)), ON_WALL);
    let mut parts: Walls = left.iter().map(|&it| (it, side)).chain(aloft.iter().map(|&it| (it, Side::Aloft))).collect();
    parts.sort_by_number(|(part, _)| wall.a.distance(part.a));
    parts
}

/// The floor without holes, and the middle line of each partition that took one out.
pub fn opened(floor: Option<Polygon>) -> (Vec<Polygon>, Vec<Segment>) {
    let (mut floors, mut slits) = (Vec::from_iter(floor), Vec::new());
    for _ in 0..2 * floors.first().map_or(0, |floor| floor.holes.len()) {
        let Some(index) = floors.iter().position(|floor| !floor.holes.is_empty()) else { break };
        let floor = floors.swap_remove(index);
        let across = |edge: Segment| {
            let start = edge.a + edge.direction() * (PARTITION / 2.0).min(edge.length() / 2.0);
            Segment::new(start, start + edge.inward() * reach(floor.edges(), start, edge.inward()))
        };
        // One that returns to its own courtyard opens nothing, and the front wing is wanted whole for the entrance.
        let cost = |slit: &Segment| {
            let returns = ring::edges(&floor.holes[0]).any(|edge| edge.distance(slit.b) < TOUCH);
            slit.length() - 0.05 * slit.middle().y + if returns { 1e6 } else { 0.0 }
        };
        let slit = ring::edges(&floor.holes[0])
            .map(across)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .expect("a ring has edges");
        let wall = slit.part(-PARTITION, slit.length() + PARTITION).map(|p| p - slit.inward() * PARTITION / 2.0);
        floors.extend(boolean::difference([&floor], [&wall.strip(PARTITION).to_vec().into()]));
        slits.push(slit);
    }
    floors.retain(|floor| floor.area() > 1.0 && floor.holes.is_empty());
    (floors, slits)
}

/// Gives each stretch of the floor's edge the side of the outer wall that stands behind it.
pub fn faced(floor: &Ring, walls: &Walls, slits: &[Segment], thickness: f64) -> Cell {
    let mut corners = Vec::new();
    for edge in ring::edges(&ring::without_straight_points(floor, TOUCH / 2.0)) {
        let (along, length) = (edge.direction(), edge.length());
        if slits
            .iter()
            .any(|slit| slit.distance(edge.middle()) < PARTITION && slit.direction().perp_dot(along).abs() < 0.01)
        {
            corners.push(Corner::new(edge.a, Side::Partition));
            continue;
        }
        let stretch = |&(wall, side): &(Segment, Side)| {
            let behind = |depth: f64| edge.shared(wall.map(|p| p + edge.inward() * depth), 4.0 * TOUCH);
            let (from, to) = (wall.vector().dot(along) > 0.0).then(|| behind(thickness).or_else(|| behind(0.0)))??;
            Some((from, to, side))
        };
        let mut stretches: Vec<(f64, f64, Side)> = walls.iter().filter_map(stretch).collect();
        stretches.sort_by_number(|each| each.0);
        let mut reached = 0.0;
        for (from, to, side) in stretches {
            corners.push(Corner::new(edge.a + along * reached, Side::Blind));
            corners.push(Corner::new(edge.a + along * from.max(reached), side));
            reached = to.max(reached);
        }
        if reached < length {
            corners.push(Corner::new(edge.a + along * reached, Side::Blind));
        }
    }
    let mut cell = without_repeats(corners);
    cell.tidy();
    cell
}
