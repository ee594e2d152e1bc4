//! Chooses the place of a stair by what it leaves of every floor, and walls it off on each.

use super::{
    cell::{Cell, PARTITION, Side},
    contact::clear_of,
    draft::{Access, Draft, Space},
    exterior::Leads,
    house::Plot,
    programme::CORRIDOR,
    prospects::{Approach, DAYLIGHT_DEPTH, Needs, Prospect},
    sketch::Sketch,
    solver::Solver,
    weights::{Score, cheapest, floor, stair},
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, bounds, ring},
    order::SortByNumber,
    plan::{
        furniture::rect::Rect,
        stairwell::{StairSize, Stairwell, free_standing, longest_walls, sites},
    },
};

/// How many of the most promising places are judged upstairs, and how many of the best of those on the ground too.
const PLACES_JUDGED: usize = 10;
const PLACES_IN_FULL: usize = 4;
/// How many sizes of stair are tried together: the comfortable ones, or else the tight ones.
const SIZES_TOGETHER: usize = 3;
/// Square metres. A smaller floor makes do with a tight stair.
const ROOMY_FLOOR: f64 = 42.0;

/// A floor that a stair must suit.
#[derive(Clone, Copy)]
pub struct Served<'a> {
    pub draft: &'a Draft,
    pub needs: &'a Needs,
}

impl Solver<'_> {
    /// `floors` are the parts of each level that it must stand in. `ground` may have its entrance already.
    pub fn choose_well(
        &mut self,
        ground: Served,
        upper: Served,
        floors: &[Vec<Polygon>],
        plot: Plot,
    ) -> Option<Stairwell> {
        let mut sizes = StairSize::choices(plot.rise, self.programme.clearance);
        let least = sizes.pop()?;
        let roomy = sizes.len() - if sizes.len() > SIZES_TOGETHER { 2 } else { 1 };
        let first = if upper.draft.free_floor(None) > ROOMY_FLOOR && self.attempt % 4 < 3 { 0 } else { roomy };
        let tight = [&sizes[roomy..], &[least]].concat();
        let groups = [&sizes[first..roomy], &tight[..tight.len() - usize::from(self.attempt < 3)], &[least]];
        let prospects = [ground, upper].map(|floor| floor.draft.prospects(None, floor.needs));
        let found = groups.into_iter().find_map(|sizes| {
            let places = self.promising(ground.draft, upper.draft, floors, sizes);
            let judged = places.into_iter().filter_map(|(cost, well)| {
                let above = stair::UPSTAIRS * self.sketch_well(upper, &prospects[1], &well)?.score.total();
                Some((cost + above + (plot.attic_cost)(&well) + 2.0 * self.whim((well.centre, 2.0 * well.along)), well))
            });
            let mut judged: Vec<(f64, Stairwell)> = judged.collect();
            judged.sort_by_number(|place| place.0);
            cheapest(judged.into_iter().take(PLACES_IN_FULL).map(|(cost, well)| {
                let below = self.sketch_well(ground, &prospects[0], &well);
                (cost + below.map_or(0.0, |sketch| sketch.score.total()), well)
            }))
        });
        let in_the_open = || floors.last()?.iter().find_map(|floor| free_standing(floor, least));
        found.map(|(_, well)| well).or_else(in_the_open)
    }

    /// The places that fit on every floor, each with what it costs to get there on the ground.
    fn promising(
        &mut self,
        ground: &Draft,
        upper: &Draft,
        floors: &[Vec<Polygon>],
        sizes: &[StairSize],
    ) -> Vec<(f64, Stairwell)> {
        let largest = cheapest(upper.pieces.iter().map(|piece| (-piece.area, piece)));
        let middle = largest.map_or(Point::ZERO, |(_, piece)| piece.cell.polygon().centroid());
        let ways: Vec<Segment> = ground.spaces.iter().flat_map(|space| space.cell.edges()).collect();
        let cells =
            || ground.pieces.iter().map(|piece| &piece.cell).chain(ground.spaces.iter().map(|space| &space.cell));
        let streets: Vec<Segment> =
            cells().flat_map(|cell| cell.edges_where(|corner| corner.side == Side::Street)).collect();
        // Where the street is nearly all the light that a floor has, the stair must leave it to the rooms.
        let light: f64 = upper.pieces.iter().map(|piece| piece.cell.light()).sum();
        let scarcity = (upper.free_floor(None) / (DAYLIGHT_DEPTH * light) - 1.0).clamp(0.0, 1.0);
        let takes_light = |well: &Stairwell| {
            scarcity > 0.0
                && streets.iter().any(|wall| wall.distance(well.centre) < well.size.length() / 2.0 + PARTITION)
        };
        let door = Vec::from_iter(ground.entrance(Leads::ToStair));
        let entrances = [&door, &ways].into_iter().find(|walls| !walls.is_empty()).unwrap_or(&streets);
        // A door may open into the hall of its own stair, but not behind the steps or through the wall of that hall.
        let is_before_door = |well: &Stairwell| {
            ground.entrances.iter().filter(|it| it.face.distance(well.centre) < well.size.length()).any(|entrance| {
                let (hall, before) = (Rect::of(&well.outline()), Rect::before(entrance.face, ground.passing.approach));
                let is_in_hall = entrance.leads == Leads::ToStair
                    && [entrance.face.a, entrance.face.b]
                        .iter()
                        .all(|&end| Polygon::from(well.outline()).depth(end) > -0.01)
                    && !Rect::of(&well.shape().polygon).overlaps(before);
                !is_in_hall && hall.grown(PARTITION, PARTITION).overlaps(before.grown(0.1, 0.5))
            })
        };

        let free = ground.pieces.iter().filter(|piece| piece.fixed.is_none()).map(|piece| (piece.cell.polygon(), None));
        let rooms = ground.spaces.iter().filter(|space| space.rule >= self.programme.own.start);
        let intrusion = |space: &Space| {
            if self.programme.rules[space.rule].tall { stair::IN_A_TALL_ROOM } else { stair::IN_A_ROOM[0] }
        };
        let hosts: Vec<(Polygon, Option<f64>)> =
            free.chain(rooms.map(|space| (space.cell.polygon(), Some(intrusion(space))))).collect();
        let mut places = Vec::new();
        for (index, (host, intrusion)) in hosts.iter().enumerate() {
            let walls = longest_walls(host);
            for well in sizes.iter().flat_map(|&size| sites(&walls, host, size)) {
                let landing = well.centre - well.along * (well.size.length() - well.size.landing) / 2.0;
                let nearest =
                    entrances.iter().map(|wall| wall.nearest(landing).distance_squared(landing)).fold(1e4, f64::min);
                let cost = match intrusion {
                    Some(cost) => *cost,
                    None => {
                        stair::FAR_FROM_ENTRANCE
                            * (nearest.sqrt() - well.size.width() / 2.0).max(0.0)
                            * if ways.is_empty() || !door.is_empty() { 0.5 } else { 1.0 }
                    }
                };
                let cost = cost + if takes_light(&well) { stair::ON_ONLY_LIGHT * scarcity } else { 0.0 };
                let cost = cost + if is_before_door(&well) { stair::BEFORE_DOOR } else { 0.0 };
                places.push((
                    cost + stair::OFF_CENTRE * landing.distance(middle) + self.whim((well.centre, landing)),
                    cost,
                    index,
                    well,
                ));
            }
        }
        places.sort_by_number(|place| place.0);
        let fitting = places.into_iter().filter(|(_, _, host, well)| {
            well.fits(&hosts[*host].0) && floors.iter().all(|floor| floor.iter().any(|part| well.fits(part)))
        });
        let in_full = fitting.take(PLACES_JUDGED).map(|(_, cost, host, well)| {
            let (host, intrusion) = &hosts[host];
            let stands_free = intrusion.is_some() && !well.is_against_wall(host);
            let outline = well.outline();
            let along_street =
                ring::edges(&outline).flat_map(|side| streets.iter().filter_map(move |it| it.shared(side, 0.3)));
            let front: f64 = along_street.map(|(from, to)| to - from).sum();
            (if stands_free { cost.max(stair::IN_A_ROOM[1]) } else { cost } + stair::ON_STREET * front, well)
        });
        in_full.collect()
    }

    /// The best way to wall a stair off. None if it stands in no free piece.
    fn sketch_well(&self, Served { draft, needs }: Served, prospects: &[Prospect], well: &Stairwell) -> Option<Sketch> {
        let index = draft.pieces.iter().position(|piece| piece.cell.contains(well.centre))?;
        let setting = draft.setting(index, well.along, prospects, needs, false);
        let local = |point: Point| setting.survey.local(point);
        let (hall, steps) = (well.outline().map(local), [well.shape().polygon.map(local)]);
        let outline = setting.outline(bounds(hall));
        let open = ring::edges(&hall).flat_map(|side| {
            let faces = clear_of(side, &steps, 0.0, draft.passing.approach).into_iter();
            faces.map(move |face| face.map(|end| end - side.inward() * (PARTITION + TOUCH)))
        });
        let faces: Vec<Approach> = open.map(|face| Approach { face, access: Access::Way, space: None }).collect();
        let remainder = setting.remainder(&outline, &faces, Access::Way, needs);
        let (area, nominal) = (setting.survey.measure(outline.area).area, well.size.length() * well.size.width());
        let score = Score {
            size: floor::CORRIDOR * area + floor::STRIP * (area - nominal).max(0.0),
            rest: remainder.change.waste,
            ..Score::default()
        };
        Some(setting.sketch(&outline, &remainder, score))
    }

    /// Walls off each stair that stands in free floor, and gives any other to the room that it stands in.
    /// False if one stands in neither.
    pub fn wall_off_wells(&mut self, draft: &mut Draft, needs: &Needs, is_reached: bool) -> bool {
        (0..draft.wells.len()).all(|index| {
            let well = draft.wells[index];
            let holds = |cell: &Cell| cell.polygon().holds_convex(&well.shape().polygon, 3.0 * TOUCH);
            if let Some(room) = draft.spaces.iter_mut().find(|space| space.cell.contains(well.centre)) {
                room.wells.extend((!room.wells.contains(&index)).then_some(index));
                return !room.is_void && holds(&room.cell);
            }
            let prospects = draft.prospects(None, needs);
            let Some(sketch) = self.sketch_well(Served { draft, needs }, &prospects, &well) else { return false };
            let (cell, rest) = match draft.pieces[sketch.piece].fixed {
                Some(_) => (draft.pieces[sketch.piece].cell.clone(), Vec::new()),
                None => {
                    let carving = draft.carved(&sketch);
                    (carving.inner, carving.rest)
                }
            };
            if !holds(&cell) {
                return false;
            }
            draft.take(sketch.piece, rest);
            let hall = draft.add_way(Space { is_reached, ..Space::new(cell, CORRIDOR, Access::Way) });
            let wells = &mut draft.spaces[hall].wells;
            wells.extend((!wells.contains(&index)).then_some(index));
            self.note("Stair", draft, sketch.score);
            true
        })
    }

    /// A spiral that stands back in a tower, with its foot towards the door.
    pub fn well_in_tower(&self, tower: &Cell, rise: f64) -> Option<Stairwell> {
        let joints = tower.edges_where(|corner| corner.side == Side::Joint);
        // A tower inside a footprint is joined along three sides, and is entered by the middle one.
        let along = joints.map(Segment::inward).sum::<Point>().try_normalize()?;
        let (floor, least) = (tower.polygon(), StairSize::least(rise, self.programme.clearance));
        let place = |(extra, back): (f64, f64)| {
            let size = StairSize { across: least.across + extra, run: least.run + extra, ..least };
            Stairwell { centre: floor.centroid() + along * back, along, across: along.perp(), size }
        };
        [(0.4, 0.05), (0.2, 0.1), (0.0, 0.1), (0.0, 0.0)].map(place).into_iter().find(|well| well.fits(&floor))
    }
}
