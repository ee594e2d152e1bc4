//! Builds flat-shaded, coloured meshes from faces and simple solids.
//!
//! Meshes are built in `[east, north, up]`, like everything else, and turned Y-up as the scene is packed.
//! A face's corners run anticlockwise as seen from outside. Faces too thin to see are left out.

use glam::DAffine3;

use crate::{
    Color,
    construction::Build,
    geometry::{Norm, Point, Point3, Polygon, TOUCH, direction, normal_of, ring},
};

/// What a mesh has room for from its first face on, which spares it growing several times.
const USUAL_VERTICES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    /// The few vertices whose place in a texture does not follow from their normal, each by its index and with that
    /// place in metres. They are those of curved surfaces.
    pub mapped: Vec<(u32, Point)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Point3,
    pub normal: Point3,
    pub color: Color,
    pub build: Build,
    /// Whether its texture is laid on from above, however it leans, so that it runs on over rolling ground.
    pub is_draped: bool,
}

impl Mesh {
    /// A planar face, convex or not.
    pub fn face(&mut self, corners: &[Point3], color: Color) {
        let Some(normal) = normal_of(corners) else { return };
        if bends(corners).all(|[a, b, c]| (b - a).cross(c - a).dot(normal) >= 0.0) {
            self.fan(corners.iter().copied(), normal, color);
        } else {
            let across = normal.any_orthonormal_vector();
            let plane = DAffine3::from_cols(across, normal.cross(across), normal, corners[0]);
            let flat = |&corner: &Point3| (plane.matrix3.transpose() * (corner - corners[0])).truncate();
            self.region(&corners.iter().map(flat).collect::<Vec<_>>().into(), plane, color);
        }
    }

    /// A level face that looks up.
    pub fn level(&mut self, polygon: &Polygon, height: f64, color: Color) {
        self.region(polygon, DAffine3::from_translation(Point3::Z * height), color);
    }

    /// A level face that looks down.
    pub fn ceiling(&mut self, polygon: &Polygon, height: f64, color: Color) {
        let over = DAffine3::from_cols(Point3::X, Point3::NEG_Y, Point3::NEG_Z, Point3::Z * height);
        // Only the triangles are used, and they are wound afresh.
        self.region(&polygon.map(|p| Point::new(p.x, -p.y)), over, color);
    }

    /// A face over `plan`, in the plane through a point. It looks up or down, as its normal does.
    pub fn sloping(&mut self, plan: &Polygon, through: Point3, normal: Point3, color: Color) {
        let rise = -normal.truncate() / normal.z;
        let flip = normal.z.signum();
        let origin = Point3::Z * (through.z - rise.dot(through.truncate()));
        let plane = DAffine3::from_cols(Point::X.extend(rise.x), Point::Y.extend(rise.y) * flip, normal, origin);
        self.region(&plan.map(|p| Point::new(p.x, p.y * flip)), plane, color);
    }

    /// An upright face that looks to the right of the way from `a` to `b`: outward, on the edge of a polygon.
    pub fn wall(&mut self, a: Point, b: Point, bottom: f64, top: f64, color: Color) {
        if top > bottom && a != b {
            let corners = [a.extend(bottom), b.extend(bottom), b.extend(top), a.extend(top)];
            self.fan(corners.into_iter(), (a - b).unit().perp().extend(0.0), color);
        }
    }

    /// A closed solid that stands on an anticlockwise ring.
    pub fn prism(&mut self, base: &[Point], bottom: f64, top: f64, color: Color) {
        ring::edges(base).for_each(|edge| self.wall(edge.a, edge.b, bottom, top, color));
        self.face(&base.iter().map(|p| p.extend(top)).collect::<Vec<_>>(), color);
        self.face(&base.iter().rev().map(|p| p.extend(bottom)).collect::<Vec<_>>(), color);
    }

    /// The sides and top of a solid that stands on something.
    pub fn raised(&mut self, base: &Polygon, bottom: f64, top: f64, color: Color) {
        base.edges().for_each(|edge| self.wall(edge.a, edge.b, bottom, top, color));
        self.level(base, top, color);
    }

    /// A shape in the x and y axes of `plane`, made solid from there to `depth` metres behind it.
    pub fn extruded(&mut self, shape: &Polygon, plane: DAffine3, depth: f64, color: Color) {
        self.region(shape, plane, color);
        self.thicken(shape, plane, depth, color);
    }

    /// All of that solid but its front.
    pub fn thicken(&mut self, shape: &Polygon, plane: DAffine3, depth: f64, color: Color) {
        let turned = DAffine3::from_cols(Point3::NEG_X, Point3::Y, Point3::NEG_Z, Point3::NEG_Z * depth);
        self.region(&shape.map(|p| Point::new(-p.x, p.y)), plane * turned, color);
        for edge in shape.edges() {
            let corners = [edge.a.extend(0.0), edge.a.extend(-depth), edge.b.extend(-depth), edge.b.extend(0.0)];
            self.face(&corners.map(|corner| plane.transform_point3(corner)), color);
        }
    }

    /// A box, by two opposite corners.
    pub fn cuboid(&mut self, from: impl Into<Point3>, to: impl Into<Point3>, color: Color) {
        let (from, to) = (from.into(), to.into());
        let (low, high) = (from.min(to), from.max(to));
        self.prism(&ring::rectangle(low.truncate(), high.truncate()), low.z, high.z, color);
    }

    /// A square bar between two points, in any direction.
    pub fn beam(&mut self, from: impl Into<Point3>, to: impl Into<Point3>, thickness: f64, color: Color) {
        let (mut bar, half) = (Self::default(), thickness / 2.0);
        let (from, to) = (from.into(), to.into());
        bar.cuboid([0.0, -half, -half], [from.distance(to), half, half], color);
        self.append(&bar, along(from, to), Color::WHITE);
    }

    /// A closed solid turned round an upright axis. The profile is `(radius, height)`, from the bottom up.
    pub fn lathe(&mut self, centre: impl Into<Point>, profile: &[(f64, f64)], sides: usize, color: Color) {
        let centre = centre.into();
        let spokes: Vec<Point> = (0..sides).map(|i| direction((i as f64 + 0.5) * 360.0 / sides as f64)).collect();
        let at = |spoke: Point, (radius, height): (f64, f64)| (centre + spoke * radius).extend(height);
        for (&low, &high) in profile.iter().zip(&profile[1..]) {
            for side in ring::edges(&spokes) {
                self.face(&[at(side.a, low), at(side.b, low), at(side.b, high), at(side.a, high)], color);
            }
        }
        self.face(&spokes.iter().rev().map(|&spoke| at(spoke, profile[0])).collect::<Vec<_>>(), color);
        self.face(&spokes.iter().map(|&spoke| at(spoke, profile[profile.len() - 1])).collect::<Vec<_>>(), color);
    }

    /// Adds another mesh, moved by a transform that does not mirror, and tinted.
    pub fn append(&mut self, other: &Self, transform: DAffine3, tint: Color) {
        let (first, turn) = (self.vertices.len() as u32, transform.matrix3.inverse().transpose());
        self.vertices.extend(other.vertices.iter().map(|vertex| Vertex {
            position: transform.transform_point3(vertex.position),
            normal: (turn * vertex.normal).unit(),
            color: vertex.color.times(tint),
            ..*vertex
        }));
        self.mapped.extend(other.mapped.iter().map(|&(index, place)| (first + index, place)));
        other.triangles.iter().for_each(|triangle| self.join(triangle.map(|index| first + index)));
    }

    /// Shades all that `build` adds, by where each vertex lies.
    pub fn weathered(&mut self, shade: impl Fn(Point3) -> f64, build: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        build(self);
        self.vertices[first..].iter_mut().for_each(|vertex| vertex.color = vertex.color.shade(shade(vertex.position)));
    }

    /// Makes all that `build` adds part of a curved surface, which has a normal and a place in its texture at each point.
    pub fn curved(&mut self, surface: impl Fn(Point3) -> (Point3, Point), build: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        build(self);
        for (index, vertex) in self.vertices.iter_mut().enumerate().skip(first) {
            let (normal, place) = surface(vertex.position);
            vertex.normal = normal;
            self.mapped.push((index as u32, place));
        }
    }

    /// A polygon in the x and y axes of `plane`, which looks along its z axis.
    pub fn region(&mut self, polygon: &Polygon, plane: DAffine3, color: Color) {
        let (first, normal) = (self.vertices.len(), plane.z_axis);
        if polygon.holes.is_empty() && is_small_and_convex(&polygon.outer) {
            return self.fan(polygon.outer.iter().map(|at| plane.transform_point3(at.extend(0.0))), normal, color);
        }
        let mut corners: Vec<Point> = Vec::new();
        for triangle in polygon.triangles() {
            let indices = triangle.map(|corner| {
                // Most triangles share their corners with one of the last few.
                let recent = corners.iter().enumerate().rev().take(16).find(|(_, other)| **other == corner);
                let index = recent.map_or(corners.len(), |(index, _)| index);
                if index == corners.len() {
                    corners.push(corner);
                    self.vertices.push(Vertex {
                        position: plane.transform_point3(corner.extend(0.0)),
                        normal,
                        color,
                        build: Build::ALWAYS,
                        is_draped: false,
                    });
                }
                (first + index) as u32
            });
            self.join(indices);
        }
    }

    /// A convex face.
    fn fan(&mut self, corners: impl Iterator<Item = Point3>, normal: Point3, color: Color) {
        if self.vertices.is_empty() {
            self.vertices.reserve(USUAL_VERTICES);
            self.triangles.reserve(USUAL_VERTICES / 2);
        }
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|position| Vertex {
            position,
            normal,
            color,
            build: Build::ALWAYS,
            is_draped: false,
        }));
        (first + 2..self.vertices.len() as u32).for_each(|last| self.join([first, last - 1, last]));
    }

    /// A sliver would collapse or turn over in 32 bits.
    pub fn join(&mut self, triangle: [u32; 3]) {
        let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
        let area = (b - a).cross(c - a).length_squared();
        if [a - b, b - c, c - a].iter().all(|side| area > side.length_squared() * TOUCH * TOUCH / 4.0) {
            self.triangles.push(triangle);
        }
    }
}

/// Each corner of a ring, between its neighbours.
fn bends<T: Copy>(corners: &[T]) -> impl Iterator<Item = [T; 3]> {
    let at = |index: usize| corners[if index < corners.len() { index } else { index - corners.len() }];
    (0..corners.len()).map(move |index| [at(index), at(index + 1), at(index + 2)])
}

/// Whether a fan will do. Across many corners its triangles would be thin.
fn is_small_and_convex(ring: &[Point]) -> bool {
    (3..=8).contains(&ring.len()) && bends(ring).all(|[a, b, c]| (b - a).perp_dot(c - a) > TOUCH)
}

/// Axes at `from`: x towards `to`, y level and to its left, z as nearly up as it can be.
pub fn along(from: Point3, to: Point3) -> DAffine3 {
    let x = (to - from).unit_or(Point3::X);
    let y = Point3::Z.cross(x).unit_or(Point3::Y);
    DAffine3::from_cols(x, y, x.cross(y), from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::samples::ring_of;

    /// Right only for a closed mesh whose faces all look outward.
    fn volume(build: impl FnOnce(&mut Mesh)) -> f64 {
        let mut mesh = Mesh::default();
        build(&mut mesh);
        let cone = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position + 3.0);
            assert!((b - a).cross(c - a).dot(mesh.vertices[triangle[0] as usize].normal) > 0.0);
            a.dot(b.cross(c)) / 6.0
        };
        mesh.triangles.iter().map(cone).sum()
    }

    #[test]
    fn solids_are_closed_and_face_outward() {
        let ell = ring_of(&[(2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0), (0.0, 0.0)]);
        for (got, expected) in [
            (volume(|mesh| mesh.cuboid([1.0, 2.0, 0.0], [0.0, 0.0, 3.0], Color::WHITE)), 6.0),
            (volume(|mesh| mesh.prism(&ell, 1.0, 3.0, Color::WHITE)), 6.0),
            (volume(|mesh| mesh.beam([0.0; 3], [0.0, 3.0, 4.0], 1.0, Color::WHITE)), 5.0),
            (volume(|mesh| mesh.lathe([1.0, 1.0], &[(1.0, 0.0), (0.0, 3.0)], 4, Color::WHITE)), 2.0),
        ] {
            assert!((got - expected).abs() < 1e-9, "{got} for {expected}");
        }
    }
}
