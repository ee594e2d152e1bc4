//! Cars. Each stands round the origin with its nose towards +y, and is two pieces: the paint, which takes the colour of
//! its instance, and the rest, which keeps its own.

use super::{Mesh, WHITE, pieces};
use crate::{
    Color,
    geometry::{Point3, direction},
};

pieces! {
    HATCHBACK_PAINT("hatchbackPaint") = |mesh| HATCHBACK.add_paint(mesh, WHITE);
    HATCHBACK_TRIM("hatchbackTrim") = |mesh| HATCHBACK.add_trim(mesh);
    SALOON_PAINT("saloonPaint") = |mesh| SALOON.add_paint(mesh, WHITE);
    SALOON_TRIM("saloonTrim") = |mesh| SALOON.add_trim(mesh);
    SUV_PAINT("suvPaint") = |mesh| SUV.add_paint(mesh, WHITE);
    SUV_TRIM("suvTrim") = |mesh| SUV.add_trim(mesh);
    VAN_PAINT("vanPaint") = |mesh| VAN.add_paint(mesh, WHITE);
    VAN_TRIM("vanTrim") = |mesh| VAN.add_trim(mesh);
}

const GLASS: Color = Color::hex(0x34444f);
const TYRE: Color = Color::hex(0x2a2a2c);
const WHEEL_ARCH: Color = Color::hex(0x1c1c1e);
const HUB: Color = Color::hex(0xb4b8bc);
const HEADLIGHT: Color = Color::hex(0xf4f2e4);
const TAIL_LIGHT: Color = Color::hex(0xb02a24);
/// Metres from the road to the underside, and by which the roof is narrower than the body on each side.
const CLEARANCE: f64 = 0.2;
const TUMBLEHOME: f64 = 0.25;
/// Metres by which the body draws in at the top of its doors, and at its two ends.
const SHOULDER: f64 = 0.08;
const TAPER: f64 = 0.14;
/// The share of the cabin's height that is glass.
const GLAZED: f64 = 0.88;
const WHEEL_SIDES: u32 = 10;

/// In metres.
pub struct CarShape {
    pub length: f64,
    pub width: f64,
    pub height: f64,
    /// The height of the top of its doors, and that of the tip of its bonnet.
    waist: f64,
    nose: f64,
    /// Along the car: the foot and the head of its rear window, and the head and the foot of its windscreen.
    cabin: [f64; 4],
    /// From and to, as shares of the cabin's length from the rear.
    side_windows: &'static [[f64; 2]],
    wheel_radius: f64,
}

pub const HATCHBACK: CarShape = CarShape {
    length: 3.9,
    width: 1.72,
    height: 1.47,
    waist: 0.93,
    nose: 0.7,
    cabin: [-1.83, -1.4, 0.25, 1.0],
    side_windows: &[[0.13, 0.46], [0.5, 0.96]],
    wheel_radius: 0.31,
};
pub const SALOON: CarShape = CarShape {
    length: 4.6,
    width: 1.8,
    height: 1.42,
    waist: 0.92,
    nose: 0.7,
    cabin: [-1.6, -0.95, 0.3, 1.05],
    side_windows: &[[0.08, 0.47], [0.51, 0.96]],
    wheel_radius: 0.32,
};
pub const SUV: CarShape = CarShape {
    length: 4.5,
    width: 1.86,
    height: 1.74,
    waist: 1.12,
    nose: 0.96,
    cabin: [-2.13, -1.9, 0.4, 1.0],
    side_windows: &[[0.05, 0.27], [0.31, 0.59], [0.63, 0.96]],
    wheel_radius: 0.38,
};
pub const VAN: CarShape = CarShape {
    length: 4.8,
    width: 1.88,
    height: 2.02,
    waist: 1.17,
    nose: 0.88,
    cabin: [-2.3, -2.25, 1.05, 1.72],
    side_windows: &[[0.7, 0.97]],
    wheel_radius: 0.34,
};

impl CarShape {
    /// All of it as one mesh.
    pub fn add_to(&self, mesh: &mut Mesh, paint: Color) {
        self.add_paint(mesh, paint);
        self.add_trim(mesh);
    }

    fn add_paint(&self, mesh: &mut Mesh, paint: Color) {
        let end = self.length / 2.0;
        let ribs = [
            self.rib(-end, TAPER, self.waist - 0.1),
            self.rib(self.cabin[0].min(0.2 - end), 0.0, self.waist),
            self.rib(self.cabin[3], 0.0, self.waist),
            self.rib(end - 0.3, 0.0, self.nose + 0.1),
            self.rib(end, TAPER, self.nose),
        ];
        for (rear, front) in ribs.iter().zip(&ribs[1..]) {
            for from in 0..rear.len() - 1 {
                add_quad(mesh, [rear[from], front[from], front[from + 1], rear[from + 1]], paint);
            }
        }
        mesh.face(&ribs[0], paint);
        mesh.face(&ribs[ribs.len() - 1].into_iter().rev().collect::<Vec<_>>(), paint);
        mesh.face(&self.cabin_corners()[1], paint);
        self.cabin_panels(|panel, is_glass| {
            if !is_glass {
                add_quad(mesh, panel, paint);
            }
        });
    }

    fn add_trim(&self, mesh: &mut Mesh) {
        self.cabin_panels(|panel, is_glass| {
            if is_glass {
                add_quad(mesh, panel, GLASS);
            }
        });
        let end = self.length / 2.0;
        let half = self.width / 2.0 - TAPER - SHOULDER;
        for (way, top, light) in [(1.0, self.nose, HEADLIGHT), (-1.0, self.waist - 0.1, TAIL_LIGHT)] {
            let mut plate = |[left, right]: [f64; 2], z: [f64; 2], color| {
                let y = way * (end + 0.012);
                mesh.wall([way * right, y].into(), [way * left, y].into(), z[0], z[1], color);
            };
            plate([-half, 0.36 - half], [top - 0.17, top - 0.03], light);
            plate([half - 0.36, half], [top - 0.17, top - 0.03], light);
            plate([-half, half], [CLEARANCE, CLEARANCE + 0.14], TYRE);
            plate([-0.24, 0.24], [top - 0.2, top - 0.07], if way > 0.0 { TYRE } else { HEADLIGHT });
            for side in [-1.0, 1.0] {
                self.add_wheel(mesh, side, way * (end - 0.42 - self.wheel_radius));
            }
        }
    }

    /// A section through the body, from its right sill over the top to its left one.
    fn rib(&self, y: f64, narrower: f64, top: f64) -> [Point3; 6] {
        let half = self.width / 2.0 - narrower;
        let right = [(half, CLEARANCE), (half, top - 0.14), (half - SHOULDER, top)];
        std::array::from_fn(|index| {
            let (x, z) = right[index.min(5 - index)];
            Point3::new(if index < 3 { x } else { -x }, y, z)
        })
    }

    /// Its foot and its roof, each anticlockwise from the rear on the right.
    fn cabin_corners(&self) -> [[Point3; 4]; 2] {
        let [rear_foot, rear_head, front_head, front_foot] = self.cabin;
        let ring = |inset: f64, rear: f64, front: f64, z: f64| {
            let half = self.width / 2.0 - inset;
            [[half, rear, z], [half, front, z], [-half, front, z], [-half, rear, z]].map(Point3::from)
        };
        [ring(SHOULDER, rear_foot, front_foot, self.waist), ring(TUMBLEHOME, rear_head, front_head, self.height)]
    }

    /// Visits the windows and the pillars between them. They tile the cabin, so that none flickers over another.
    fn cabin_panels(&self, mut visit: impl FnMut([Point3; 4], bool)) {
        let [foot, roof] = self.cabin_corners();
        for side in 0..4 {
            let next = (side + 1) % 4;
            let at =
                |along: f64, up: f64| foot[side].lerp(foot[next], along).lerp(roof[side].lerp(roof[next], along), up);
            let panel = |[from, to]: [f64; 2], [low, high]: [f64; 2]| {
                [at(from, low), at(to, low), at(to, high), at(from, high)]
            };
            let windows = self.side_windows.iter().flatten().copied();
            let edges: Vec<f64> = match side {
                0 => windows.collect(),
                2 => windows.rev().map(|share| 1.0 - share).collect(),
                _ => vec![0.05, 0.95],
            };
            let edges = [&[0.0], &edges[..], &[1.0]].concat();
            for (index, ends) in edges.windows(2).enumerate() {
                visit(panel([ends[0], ends[1]], [0.0, GLAZED]), index % 2 == 1);
            }
            visit(panel([0.0, 1.0], [GLAZED, 1.0]), false);
        }
    }

    /// `side` is 1 on the right, and -1 on the left.
    fn add_wheel(&self, mesh: &mut Mesh, side: f64, y: f64) {
        let radius = self.wheel_radius;
        let ring = |out: f64, reach: f64| -> Vec<Point3> {
            let spokes =
                (0..WHEEL_SIDES).map(|step| direction(f64::from(step) * 360.0 / f64::from(WHEEL_SIDES) - 90.0));
            let x = side * (self.width / 2.0 + out);
            spokes.map(|spoke| Point3::new(x, y + side * spoke.x * reach, radius + spoke.y * reach)).collect()
        };
        let arch: Vec<Point3> = ring(0.008, radius + 0.07).into_iter().filter(|at| at.z > CLEARANCE / 2.0).collect();
        mesh.face(&arch, WHEEL_ARCH);
        let outer = ring(0.025, radius);
        let inner = ring(-0.2, radius);
        mesh.face(&outer, TYRE);
        mesh.face(&ring(0.04, 0.6 * radius), HUB);
        for from in 0..outer.len() {
            let to = (from + 1) % outer.len();
            // The upper half of the tread is inside the body.
            if outer[from].z.min(outer[to].z) < radius {
                mesh.face(&[outer[to], outer[from], inner[from], inner[to]], TYRE);
            }
        }
    }
}

/// It need not be planar.
fn add_quad(mesh: &mut Mesh, [a, b, c, d]: [Point3; 4], color: Color) {
    mesh.face(&[a, b, c], color);
    mesh.face(&[a, c, d], color);
}
