//! The underside of the pitched roof over an attic, at which the attic's walls stop.

use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, TOUCH, boolean},
    kit::Mesh,
    order::SortByNumber,
    plan::{
        roofing::Roofing,
        shell::{Shell, Top},
    },
    roof::FaceKind,
};

/// In the shell's coordinates.
pub struct Soffit {
    slopes: Vec<Incline>,
}

/// One plane of the roof.
struct Incline {
    plan: Polygon,
    through: Point3,
    normal: Point3,
}

impl Incline {
    fn elevation_at(&self, point: Point) -> f64 {
        self.through.z - self.normal.truncate().dot(point - self.through.truncate()) / self.normal.z
    }
}

impl Soffit {
    /// The roof on the top storey, raised by `lift` metres. There is none if that roof is flat.
    pub fn of(shell: &Shell, roofing: &Roofing, lift: f64) -> Option<Self> {
        let is_on_top = |index: usize| {
            let mass = &shell.masses[index];
            mass.storeys == shell.floors() && matches!(mass.top, Top::Roof { .. })
        };
        let faces = roofing.roofs.iter().filter(|each| is_on_top(each.mass)).flat_map(|each| &each.roof.faces);
        let slopes: Vec<Incline> = faces
            .filter(|face| face.kind == FaceKind::Slope)
            .map(|face| Incline {
                plan: face.plan().into(),
                through: face.ring[0] + Point3::Z * lift,
                normal: face.normal(),
            })
            .collect();
        let covers_main = slopes.iter().any(|slope| shell.masses[0].outline.contains(slope.plan.inner_point()));
        covers_main.then_some(Self { slopes })
    }

    /// Past the edge of the roof, the nearest slope is carried on.
    pub fn elevation_at(&self, point: Point) -> f64 {
        self.slope_over(point).elevation_at(point)
    }

    /// Its section along a line. Each edge runs between two points, which are a distance from the start of the line
    /// and an elevation.
    pub fn section(&self, line: Segment) -> Vec<Segment> {
        let folds = self.slopes.iter().flat_map(|slope| slope.plan.edges()).filter_map(|edge| line.crossing(edge));
        let mut stops: Vec<f64> = folds.map(|fold| fold.distance(line.a)).chain([0.0, line.length()]).collect();
        stops.sort_by_number(|&stop| stop);
        stops.dedup_by(|a, b| *a - *b < TOUCH);
        let edge = |pair: &[f64]| {
            let part = line.part(pair[0], pair[1]);
            let slope = self.slope_over(part.middle());
            Segment::new(
                Point::new(pair[0], slope.elevation_at(part.a)),
                Point::new(pair[1], slope.elevation_at(part.b)),
            )
        };
        stops.windows(2).map(edge).collect()
    }

    /// As much of [`Mesh::wall`] as lies under the roof.
    pub fn add_wall(&self, mesh: &mut Mesh, line: Segment, [bottom, top]: [f64; 2], color: Color) {
        for edge in self.section(line) {
            // The top of the wall follows the roof back to its start, and bends where that passes `top` or `bottom`.
            let mut shares = vec![1.0, 0.0];
            let passes = [bottom, top].map(|level| (level - edge.a.y) / edge.vector().y);
            shares.extend(passes.into_iter().filter(|&share| share > 0.0 && share < 1.0));
            shares.sort_by_number(|share| -share);
            let crest: Vec<Point> =
                shares.into_iter().map(|share| edge.at(share)).filter(|at| at.y > bottom - TOUCH).collect();
            let [last, .., first] = crest[..] else { continue };
            let feet = [first, last].into_iter().filter(|end| end.y > bottom + TOUCH).map(|end| end.with_y(bottom));
            let placed = |at: Point| (line.a + line.direction() * at.x).extend(at.y.min(top));
            let corners: Vec<Point3> = feet.chain(crest.iter().copied()).map(placed).collect();
            if corners.len() > 2 {
                mesh.face(&corners, color);
            }
        }
    }

    /// The tops of walls that stand on these shapes and reach the roof.
    pub fn add_tops(&self, mesh: &mut Mesh, walls: &[Polygon], color: Color) {
        for slope in &self.slopes {
            for piece in boolean::intersection(walls, [&slope.plan]) {
                mesh.sloping(&piece, slope.through, slope.normal, color);
            }
        }
    }

    fn slope_over(&self, point: Point) -> &Incline {
        let depths = self.slopes.iter().map(|slope| (slope, slope.plan.depth(point)));
        depths.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a soffit has a slope").0
    }
}
