//! The nodes of a building, with all that a game needs in it and round it.

use frontage_generators::{
    Result,
    geometry::Polygon,
    kit::Mesh,
    plan::Planning,
    world::{Building, Place},
};
use glam::Vec3;

use super::{
    collision,
    lights::{self, Rooms},
    lods, markers,
    meshes::Subject,
    options::{Markers, Settings},
    spawns::{self, WayIn},
    transform::Pose,
    tree::{Branch, Tree, y_up},
};
use crate::features::{building_properties, figure, properties, room_properties};

/// What the buildings of one place leave for their surroundings.
#[derive(Default)]
pub struct Street {
    ways_in: Vec<WayIn>,
    solids: Vec<[Vec3; 3]>,
}

impl Tree<'_> {
    /// Its origin is on the ground at its middle, and that of each floor is straight above.
    pub fn add_building(
        &mut self,
        parent: usize,
        place: &Place,
        of: &Building,
        settings: &Settings,
        street: &mut Street,
    ) -> Branch {
        let drawn = of.fidelity(settings.fidelity);
        let is_baked = settings.bake || of.is_baked;
        let is_whole = is_baked || (settings.optimize && !drawn.is_furnished());
        let has_markers =
            settings.markers == Markers::All || (settings.markers != Markers::None && drawn.is_furnished());
        let planning = if has_markers { drawn.planning.max(Planning::Rooms) } else { drawn.planning };
        let planned = of.planned(planning, &mut Vec::new());
        let (shell, stem) = (&of.shell, of.address());
        let middle = of.middle();
        let name = of.input.name.clone().unwrap_or_else(|| format!("{stem} {}", shell.kind.name));
        let origin = self.to_scene(middle.extend(of.elevation()));
        let node = self.add(parent, name, origin, &[]);
        self.nodes[node].extras = building_properties(place, of, &planned);

        let has_lods = settings.lods && !drawn.is_under_construction;
        if has_lods {
            self.with_lods.push(lods::Building {
                node,
                stem: stem.clone(),
                entry: of.entry.clone(),
                lot: of.lot.clone(),
            });
        }
        // The finest level has to be switched off without its siblings and the doors.
        let whole = is_whole.then(|| if has_lods { self.add(node, stem.clone(), origin, &[]) } else { node });
        let mut branch =
            Branch { node, stem, whole, is_baked, attic: Some(shell.floors() as i32), ..Branch::default() };
        let stem = &branch.stem;

        let mut all_rooms = Vec::new();
        let storeys = shell.floors() as i32;
        for number in -1..=storeys {
            let level = planned.plan.as_ref().and_then(|plan| plan.level(number));
            let (elevation, height) = match (level, number as usize) {
                (Some(level), _) => (level.floor.elevation, level.floor.height),
                (None, storey) if (0..storeys).contains(&number) => {
                    (shell.levels[storey], shell.levels[storey + 1] - shell.levels[storey])
                }
                (None, _) => continue,
            };
            let rooms = level.map(|it| it.floor.rooms.iter().map(|room| room_properties(room, it)).collect::<Vec<_>>());
            let extras = [("floor", number.into()), ("height", figure(height)), ("rooms", rooms.into())];
            if is_whole {
                all_rooms.push(properties(&extras));
            }
            let at = self.to_scene(middle.extend(elevation));
            let home = if is_whole { node } else { self.add(node, format!("{stem} floor {number}"), at, &extras) };
            branch.floors.push((number, whole.unwrap_or(home)));
            self.nodes[whole.unwrap_or(home)].subject = Subject::Building(0);

            let Some(level) = level else { continue };
            let floor = level.floor;
            if has_markers {
                markers::add(self, home, stem, level, shell.frame);
            }
            if has_markers && drawn.is_furnished() && number < storeys {
                spawns::add_indoors(self, home, stem, level, shell.frame);
            }
            let ways_in = floor.doors.iter().filter(|door| door.main && door.from.is_none() && number == 0);
            street.ways_in.extend(ways_in.map(|door| WayIn::new(node, stem, door, floor.elevation, shell.frame)));
            if settings.fidelity.has_loose_doors {
                branch.doors.extend(floor.doors.iter().map(|door| (door.id, (door.clone(), shell.frame))));
            }
            if settings.lights && drawn.is_furnished() {
                lights::add_flames(self, home, stem, level, shell.frame);
                branch.rooms.insert(number, Rooms::of(home, level, shell.frame));
            }
            for room in floor.rooms.iter().filter(|_| settings.navmesh.is_some() && drawn.is_furnished()) {
                let outline = Polygon::from(room.polygon.clone()).map(|corner| shell.frame.to_world(corner));
                self.site.rooms.push((outline, floor.elevation));
            }
        }
        self.nodes[node].extras.extend(is_whole.then(|| ("floors".into(), all_rooms.into())));
        if settings.needs_solids() {
            let pose = Pose::standing(self.to_scene(shell.frame.origin.extend(0.0)), shell.frame.x_axis);
            let solid = collision::building(shell, &planned, drawn.is_furnished());
            street.solids.extend(triangles_of(&solid, pose));
            if settings.collision {
                self.add_solid(node, stem, pose, solid);
            }
        }
        branch
    }

    /// The collision mesh of a place's ground, and the spawn points that stand on it.
    pub fn add_surroundings(
        &mut self,
        parent: usize,
        place: &Place,
        settings: &Settings,
        street: Street,
    ) -> Result<()> {
        let Street { ways_in, mut solids } = street;
        let is_solid = settings.collision || settings.navmesh.is_some();
        if !(is_solid || settings.needs_solids() && !ways_in.is_empty()) {
            return Ok(());
        }
        let ground = collision::surroundings(place, settings.fidelity, self.origin)?;
        let pose = Pose::at(Vec3::ZERO);
        solids.extend(triangles_of(&ground, pose));
        if settings.navmesh.is_some() {
            self.site.solids.extend_from_slice(&solids);
        }
        let are_marked = settings.markers != Markers::None;
        if !ways_in.is_empty() && (are_marked || settings.navmesh.is_some()) {
            let starts = spawns::outdoors(self, place, ways_in, solids, are_marked);
            self.site.starts.extend(starts);
        }
        if settings.collision {
            self.add_solid(parent, &format!("{} ground", place.entry.id), pose, ground);
        }
        Ok(())
    }
}

fn triangles_of(solid: &Mesh, pose: Pose) -> impl Iterator<Item = [Vec3; 3]> {
    let placed = move |index: u32| pose.at + pose.rotation * y_up(solid.vertices[index as usize].position);
    solid.triangles.iter().map(move |triangle| triangle.map(placed))
}
