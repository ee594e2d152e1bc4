//! The plan of a building from afar: its windows, its main doors and its chimneys, on floors that have no rooms.

use super::{Exterior, Leads};
use crate::{
    Result,
    geometry::{Ring, Segment, snap_value},
    plan::{
        Chimney, Detached, Door, Floor, Flooring, Room, Window, hearths,
        layout::{stored, stored_stack},
        openings::{Faces, dimensions, door_height},
        roofing::Roofing,
        rooms::{
            cell::Cell,
            corridors::GATEWAY_WIDTH,
            doors::GATE_WIDTH,
            envelope::{Envelope, outline_at},
            envelopes_of,
            programme::Programme,
            roof_space::{ATTIC_STOREY, ridge_height},
        },
        shell::Shell,
    },
};

/// The id of a gate passage, which is seen through and so is the only room. All else belongs to room 0.
const PASSAGE: u32 = 1;

/// The storeys, the attic, and the chimneys without their `top`.
pub fn plan_openings(shell: &Shell, roofing: &Roofing) -> Result<(Vec<Floor>, Option<Floor>, Vec<Chimney>)> {
    let programme = Programme::new(&shell.kind, &shell.library, shell.clearance);
    let exterior = Exterior::of(shell, roofing, &programme, envelopes_of(shell)?);
    let (storeys, mut floors) = (shell.floors(), Vec::<Floor>::new());
    for (level, envelope) in exterior.envelopes.iter().enumerate() {
        let (elevation, height) = (shell.levels[level], snap_value(shell.levels[level + 1] - shell.levels[level]));
        let is_as_below = level > 1
            && floors[level - 1].height == height
            && exterior.windows[level] == exterior.windows[level - 1]
            && *envelope == exterior.envelopes[level - 1];
        let floor =
            if is_as_below { floors[level - 1].clone() } else { pierced(shell, &exterior, envelope, level, height) };
        floors.push(Floor { elevation, height, ..floor });
    }
    let attic = exterior.attic.as_ref().map(|envelope| Floor {
        elevation: shell.levels[storeys],
        height: ridge_height(shell, roofing),
        ..pierced(shell, &exterior, envelope, storeys, ATTIC_STOREY)
    });
    let chimneys = exterior.stacks.iter().map(|&back| hearths::in_roof(&stored_stack(back), storeys));
    Ok((floors, attic, chimneys.collect()))
}

/// A level with its openings, which are sized for a storey this high.
fn pierced(shell: &Shell, exterior: &Exterior, envelope: &Envelope, level: usize, storey: f64) -> Floor {
    let Envelope { main, wings, towers, terraces } = envelope;
    let detached = exterior.detached.iter().filter(|_| level == 0).flat_map(|piece| &piece.main);
    let cells: Vec<Ring> =
        terraces.iter().chain(detached).chain(main).chain(wings).chain(towers).map(Cell::outline).collect();
    let outline = outline_at(shell, level as i32);
    let bare = Floor {
        holes: outline.holes_anticlockwise(),
        outline: outline.outer,
        detached: shell.detached(level).map(|mass| Detached::of(&mass.outline)).collect(),
        posts: shell.posts().iter().filter(|post| post.storeys.contains(&level)).map(|post| post.outline).collect(),
        ..Floor::default()
    };
    let faces = Faces::new(cells.iter(), bare.outer_walls().into_iter());
    let pierce = |face: Segment| Some(faces.pierce(stored(face.middle()).0, face.length()).ok()?.polygon);

    let windows = exterior.windows[level].iter().filter(|window| !window.is_spare).filter_map(|window| {
        let (given, usual) = (window.stored(), dimensions(window.kind, storey));
        let (sill, height) = (given.sill.unwrap_or(usual.sill), given.height.unwrap_or(usual.height));
        Some(Window { room: 0, kind: window.kind, polygon: pierce(window.face)?, sill, height })
    });
    let entrances = &exterior.entrances[..if level == 0 { exterior.entrances.len() } else { 0 }];
    let doors = entrances.iter().zip(1..).filter_map(|(entrance, id)| {
        Some(Door {
            id,
            from: None,
            to: if matches!(entrance.leads, Leads::IntoGate | Leads::OutOfGate) { PASSAGE } else { 0 },
            polygon: pierce(entrance.face)?,
            height: entrance.height.unwrap_or(door_height(entrance.face.length(), storey)),
            kind: entrance.kind,
            material: entrance.material,
            main: !matches!(entrance.leads, Leads::OutOfGate | Leads::ForVehicles),
            secret: false,
        })
    });
    let gate = entrances.windows(2).find(|arches| arches[0].leads == Leads::IntoGate);
    let (windows, doors) = (windows.collect(), doors.collect());
    let rooms = gate.map(|arches| passage([arches[0].face, arches[1].face])).into_iter().collect();
    Floor { rooms, doors, windows, ..bare }
}

fn passage(arches: [Segment; 2]) -> Room {
    let jamb = (GATEWAY_WIDTH - GATE_WIDTH) / 2.0;
    let ends = arches.map(|arch| arch.part(-jamb, GATE_WIDTH + jamb));
    Room {
        id: PASSAGE,
        purpose: "corridor".into(),
        name: "Gate passage".into(),
        polygon: ends.into_iter().flat_map(|end| [end.a, end.b]).collect(),
        flooring: Flooring::Flagstones,
        furnishing: "gateway".into(),
        heated: false,
        dwelling: None,
        outdoors: false,
        own_recipe: Default::default(),
    }
}
