//! Streets and water: those that run along its banks, and where others cross it or stop.

use super::Growth;
use crate::{
    geometry::{Point, Polygon, Segment, boolean, direction, runs::Area, snap},
    order::SortByNumber,
    terrain::WaterKind,
    town::{
        StreetRank, TownStreet,
        network::{Node, Nodes, StreetIndex, segment},
        waterfront::PAST_BOUNDARY,
    },
};

/// Metres from the street on one bank to that on the other, past which no bridge is grown.
const LONGEST_BRIDGE: f64 = 130.0;
/// The same over a moat or a river at the edge of the town, which a main street crosses although it lands outside.
const WIDEST_MOAT: f64 = 45.0;
/// Degrees from square to the bank: within which a street crosses as it comes, and past which it stops instead.
const NEARLY_SQUARE: f64 = 12.0;
const GLANCING: f64 = 58.0;
/// The waters that one main street may cross.
const MOST_CROSSINGS: usize = 6;
/// Metres from any other bridge to a new one of stone, and to a footbridge, over water of no width.
const BRIDGES_APART: [f64; 2] = [95.0, 55.0];
/// A bridge lands on a junction that is no more than this share of its length to one side.
const PULL: f64 = 0.22;
/// Metres across a footbridge, and from a bridge to a town wall that crosses the same water.
const FOOTBRIDGE: f64 = 2.6;
const FROM_WALL: f64 = 14.0;
/// Metres of the shortest street along the water, and round the centre that have one however rural they are.
const SHORTEST_QUAY: f64 = 25.0;
const VILLAGE_QUAY: f64 = 70.0;
/// The looseness up to which the banks of a town without a wall have streets.
const URBAN: f64 = 0.86;

impl Growth<'_> {
    /// The streets along the water, inside the wall or as far as the town is built up.
    pub(super) fn bank_streets(&self) -> Vec<TownStreet> {
        if self.waterfront.is_empty() {
            return Vec::new();
        }
        let center = self.territory.center;
        let urban_edge = |&corner: &Point| {
            let shares = (2..20).rev().map(|step| center.lerp(corner, f64::from(step) / 20.0));
            let mut inward = shares.filter(|&at| self.looseness(at) < URBAN || at.distance(center) < VILLAGE_QUAY);
            snap(inward.next().unwrap_or(center.lerp(corner, 0.1)))
        };
        let urban = Polygon::from(self.built_up.outer.iter().map(urban_edge).collect::<Vec<_>>());
        let zone = if self.wall.is_some() {
            vec![self.built_up.clone()]
        } else {
            boolean::intersection([&urban], [self.built_up])
        };
        let zone = Area::new(zone);
        let lines =
            self.waterfront.banks.shapes.iter().flat_map(Polygon::rings).flat_map(|ring| zone.ring_runs(ring, true));
        let streets = lines.map(|line| self.narrow_street(line, StreetRank::Street));
        streets.filter(|street| street.length() > SHORTEST_QUAY).collect()
    }

    /// A street as far as the first bank. There is none if it starts past one.
    pub(super) fn up_to_bank(&self, street: TownStreet) -> Option<TownStreet> {
        let first = self.waterfront.banks.runs(&street.path).into_iter().next()?;
        (!first.is_inside).then_some(TownStreet { path: first.points, ..street })
    }

    /// A line that crosses each water squarely and then carries on as it went, or stops where it cannot.
    pub(super) fn over_water(&self, mut line: Vec<Point>) -> Vec<Point> {
        let mut done: Vec<Point> = Vec::new();
        for _ in 0..MOST_CROSSINGS {
            let mut runs = self.waterfront.banks.runs(&line).into_iter();
            let Some(dry) = runs.next().filter(|run| !run.is_inside) else { break };
            done.extend(&dry.points);
            let Some(wet) = runs.next() else { break };
            let (start, exit) = (wet.points[0], wet.points[wet.points.len() - 1]);
            let heading = Segment::new(dry.points[dry.points.len() - 2], start).direction();
            let Some(square) = self.crossing_from(start) else { break };
            let is_within = |way: Point, degrees: f64| way.dot(square.direction()) > direction(degrees).x;
            if !is_within(heading, GLANCING) {
                break;
            }
            let straight = Segment::new(start, exit);
            let is_square = is_within(straight.direction(), NEARLY_SQUARE) && straight.length() < 1.1 * square.length();
            let end = if is_square { exit } else { square.b };
            let rest = runs.flat_map(|run| run.points.into_iter().skip(1)).map(|at| snap(at + end - exit));
            done.push(end);
            line = std::iter::once(end).chain(rest).collect();
        }
        done.dedup();
        done
    }

    /// The points by which a street that leaves the town at `end` carries on over narrow water that lies just outside.
    pub(super) fn over_moat(&self, end: Point, beyond: &[Point]) -> Option<Vec<Point>> {
        let line: Vec<Point> = std::iter::once(end).chain(beyond.iter().copied()).collect();
        let runs = self.waterfront.banks.runs(&line);
        let wet = runs.iter().position(|run| run.is_inside)?;
        let landed = runs.get(wet + 1)?;
        let (landing, heading) = (landed.points[0], Segment::new(landed.points[0], landed.points[1]).direction());
        let crossed = runs[..=wet].iter().flat_map(|run| run.points[1..].iter().copied());
        (landing.distance(end) < PAST_BOUNDARY - FROM_WALL)
            .then(|| crossed.chain([snap(landing + heading * FROM_WALL)]).collect())
    }

    /// The shortest way over the water from a point of a bank, if a bridge may be built there.
    fn crossing_from(&self, start: Point) -> Option<Segment> {
        let banks = &self.waterfront.banks;
        let square = banks.nearest_edge(start, 0.1)?.inward();
        let across = |step: i32| {
            let way = direction(6.0 * f64::from(step)).rotate(square);
            let end = *banks.crossings(Segment::new(start, start + way * LONGEST_BRIDGE)).first()?;
            Some(Segment::new(start, end)).filter(|line| self.waterfront.water.contains(line.middle()))
        };
        let shortest = (-4..=4).filter_map(across).min_by(|a, b| a.length().total_cmp(&b.length()))?;
        let meets_squarely = banks.nearest_edge(shortest.b, 0.1)?.inward().dot(-shortest.direction()) > 0.7;
        let is_by_mill = self.waterfront.mill.is_some_and(|mill| {
            [shortest.a, shortest.b]
                .iter()
                .any(|&end| mill.grounds().depth(end) > -1.0 || mill.race().distance(end) < FROM_WALL)
        });
        let runs_by_wall = self.wall.iter().flat_map(|wall| wall.edges()).any(|edge| {
            edge.distance(shortest.middle()) < FROM_WALL && edge.direction().dot(shortest.direction()).abs() > 0.5
        });
        let lands = self.territory.boundary.depth(shortest.b) > FROM_WALL || shortest.length() < WIDEST_MOAT;
        (meets_squarely && lands && !is_by_mill && !runs_by_wall).then_some(shortest)
    }

    /// Bridges from where streets meet a bank, as far as they lie apart, and then any that join the town up.
    pub(super) fn more_bridges(&self, streets: &[TownStreet]) -> Vec<TownStreet> {
        let (nodes, index) = (Nodes::of(streets), StreetIndex::of(streets));
        let mut groups = nodes.groups(streets.len());
        let banks = &self.waterfront.banks;
        let wet =
            streets.iter().flat_map(|street| self.waterfront.water.runs(&street.path)).filter(|run| run.is_inside);
        let mut middles: Vec<Point> = wet.map(|run| run.points[0].midpoint(run.points[run.points.len() - 1])).collect();

        let on_bank: Vec<&Node> = nodes.iter().filter(|node| banks.nearest_edge(node.at, 0.1).is_some()).collect();
        // The rank of the best street that comes down to the water there.
        let rank_at = |node: &Node| {
            let inland = node.arms.iter().filter(|arm| banks.nearest_edge(node.at.midpoint(arm.to), 0.2).is_none());
            inland.map(|arm| streets[arm.street].rank).min()
        };
        let mut starts: Vec<(&Node, Option<StreetRank>)> = on_bank.iter().map(|&node| (node, rank_at(node))).collect();
        let precedence = |rank: Option<StreetRank>| rank.map_or(4.0, |rank| f64::from(rank as u8));
        starts.sort_by_number(|(node, rank)| 1e5 * precedence(*rank) + node.at.distance(self.territory.center));

        let mut bridges = Vec::new();
        for (node, rank) in starts {
            let Some(square) = self.crossing_from(node.at) else { continue };
            let junctions = on_bank.iter().filter(|other| other.arms.len() != 2).map(|other| other.at);
            let mut near = junctions.filter(|at| at.distance(square.b) < PULL * square.length());
            let line = Segment::new(node.at, near.next().unwrap_or(square.b));
            let mut met = index.near_point(line.b, 0.0).into_iter();
            let Some(landing) = met.find(|&it| segment(streets, it).distance(line.b) < 0.04) else { continue };
            let [own, other] = [node.arms[0].street, landing.street].map(|street| groups[street]);
            let is_stone = rank.is_none_or(|rank| rank <= StreetRank::Street) || own != other;
            let room = middles.iter().map(|middle| middle.distance(line.middle())).fold(f64::INFINITY, f64::min);
            let has_room = |is_stone: bool| room > BRIDGES_APART[usize::from(!is_stone)] + 0.8 * line.length();
            let is_wanted = rank.is_some_and(|rank| rank < StreetRank::Path) && self.flows_at(line.middle());
            if own == other && !(is_wanted && has_room(is_stone)) {
                continue;
            }
            groups.iter_mut().filter(|group| **group == other).for_each(|group| *group = own);
            middles.push(line.middle());
            let bridge =
                self.street(vec![line.a, line.b], if is_stone { StreetRank::Street } else { StreetRank::Lane });
            bridges.push(if is_stone { bridge } else { TownStreet { width: FOOTBRIDGE, ..bridge } });
        }
        bridges
    }

    /// A street goes round a pond or a cove, unless that is the only way.
    fn flows_at(&self, at: Point) -> bool {
        let shore = self.territory.waters().and_then(|waters| waters.shore_at(self.territory.frame.to_world(at)));
        shore.is_some_and(|shore| shore.body.kind() != WaterKind::Still)
    }

    /// Drops the grown streets that the water cuts off from the centre and from every given street.
    pub(super) fn drop_stranded(&self, streets: &mut Vec<TownStreet>, given: usize) {
        let groups = Nodes::of(streets).groups(streets.len());
        let mut lengths = vec![0.0; streets.len()];
        streets.iter().zip(&groups).for_each(|(street, &group)| lengths[group] += street.length());
        let is_central = |street: &TownStreet| street.path.contains(&self.territory.center);
        let longest = (0..streets.len()).max_by(|&a, &b| lengths[a].total_cmp(&lengths[b]));
        let chief = streets.iter().position(is_central).map(|street| groups[street]).or(longest);
        let mut kept = groups.iter().map(|&group| group < given || Some(group) == chief);
        streets.retain(|_| kept.next().unwrap_or(true));
    }
}
