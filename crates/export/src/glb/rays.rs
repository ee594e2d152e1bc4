//! Casts rays at triangles, through a bounding volume hierarchy.

use glam::{Vec3, Vec3Swizzles, Vec4};

/// Triangles in a leaf, at most.
const LEAF: usize = 4;
/// Past this depth a box is halved by count and not by place, so that the stack of a cast always suffices.
const DEEPEST_BY_PLACE: usize = 32;
const STACK: usize = 64;
/// The share by which a ray may miss a triangle, so that none slips between two.
const SLACK: f32 = 1e-5;

pub struct Rays {
    /// Each is a corner, and the two sides that leave it.
    triangles: Vec<[Vec3; 3]>,
    boxes: Vec<Bounds>,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    low: Vec3,
    high: Vec3,
    /// Its first triangle, or if it has none the first of its two boxes.
    first: usize,
    count: usize,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub distance: f32,
    pub is_from_behind: bool,
}

impl Rays {
    pub fn at(triangles: Vec<[Vec3; 3]>) -> Self {
        let item = |(triangle, corners): (usize, &[Vec3; 3])| {
            let (low, high) = extent(corners.iter().copied());
            Item { low, high, triangle }
        };
        let mut items: Vec<Item> = triangles.iter().enumerate().map(item).collect();
        let mut boxes = vec![Bounds::default(); usize::from(!items.is_empty())];
        if !items.is_empty() {
            divide(&mut boxes, 0, &mut items, 0, 0);
        }
        let sorted = items.iter().map(|item| triangles[item.triangle]);
        Self { triangles: sorted.map(|[a, b, c]| [a, b - a, c - a]).collect(), boxes }
    }

    /// The nearest hit.
    pub fn cast(&self, from: Vec3, direction: Vec3) -> Option<Hit> {
        let inverse = direction.map(|part| if part == 0.0 { f32::MAX } else { part.recip() });
        let mut nearest = Hit { distance: f32::INFINITY, is_from_behind: false };
        let mut stack = [(0, 0.0); STACK];
        let mut height = self.boxes.len().min(1);
        while height > 0 {
            height -= 1;
            let (index, distance) = stack[height];
            if distance >= nearest.distance {
                continue;
            }
            let Bounds { first, count, .. } = self.boxes[index];
            if count == 0 {
                let one = (first, self.boxes[first].entry(from, inverse));
                let other = (first + 1, self.boxes[first + 1].entry(from, inverse));
                // The nearer one goes on top.
                (stack[height], stack[height + 1]) = if one.1 < other.1 { (other, one) } else { (one, other) };
                height += 2;
                continue;
            }
            for triangle in &self.triangles[first..first + count] {
                nearest =
                    hit(triangle, from, direction).filter(|hit| hit.distance < nearest.distance).unwrap_or(nearest);
            }
        }
        nearest.distance.is_finite().then_some(nearest)
    }
}

impl Bounds {
    /// How far a ray goes before it is inside, which is infinite if it misses. Plain comparisons are used, since
    /// `f32::min` is a call in wasm.
    #[inline(always)]
    fn entry(&self, from: Vec3, inverse: Vec3) -> f32 {
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let most = |a: f32, b: f32| if a > b { a } else { b };
        let a = (self.low - from) * inverse;
        let b = (self.high - from) * inverse;
        let enter = most(most(least(a.x, b.x), least(a.y, b.y)), most(least(a.z, b.z), 0.0));
        let leave = least(least(most(a.x, b.x), most(a.y, b.y)), most(a.z, b.z));
        if enter <= leave * (1.0 + SLACK) { enter } else { f32::INFINITY }
    }
}

/// A triangle while the hierarchy is built.
#[derive(Clone, Copy)]
struct Item {
    low: Vec3,
    high: Vec3,
    triangle: usize,
}

impl Item {
    /// What it can be sorted by: its middle along each axis, and its size. Walls go apart from their trim by size.
    fn keys(&self) -> [f32; 4] {
        let middle = self.low + self.high;
        [middle.x, middle.y, middle.z, (self.high - self.low).element_sum()]
    }
}

/// A box that grows round items.
#[derive(Clone, Copy)]
struct Gathered {
    low: Vec3,
    high: Vec3,
    count: usize,
}

impl Gathered {
    const EMPTY: Self = Self { low: Vec3::MAX, high: Vec3::MIN, count: 0 };

    fn add(&mut self, item: &Item) {
        *self = Self { low: self.low.min(item.low), high: self.high.max(item.high), count: self.count + 1 };
    }

    /// By the surface area heuristic: how likely a ray is to enter it, times the work that it then has.
    fn cost(&self) -> f32 {
        let size = self.high - self.low;
        if self.count == 0 { f32::INFINITY } else { size.dot(size.yzx()) * self.count as f32 }
    }
}

fn divide(boxes: &mut Vec<Bounds>, index: usize, items: &mut [Item], first: usize, depth: usize) {
    let mut whole = Gathered::EMPTY;
    let mut sums = Vec4::ZERO;
    for item in items.iter() {
        whole.add(item);
        sums += Vec4::from(item.keys());
    }
    let Gathered { low, high, .. } = whole;
    boxes[index] = Bounds { low, high, first, count: items.len() };
    if items.len() <= LEAF {
        return;
    }
    let means = (sums / items.len() as f32).to_array();
    let mut halves = [[Gathered::EMPTY; 2]; 4];
    for item in items.iter() {
        let keys = item.keys();
        (0..4).for_each(|key| halves[key][usize::from(keys[key] < means[key])].add(item));
    }
    let costs = halves.map(|[one, other]| one.cost() + other.cost());
    let key = (1..4).fold(0, |best, key| if costs[key] < costs[best] { key } else { best });
    let mut count = 0;
    for each in 0..items.len() {
        if items[each].keys()[key] < means[key] {
            items.swap(each, count);
            count += 1;
        }
    }
    if count == 0 || count == items.len() || depth > DEEPEST_BY_PLACE {
        count = items.len() / 2;
    }
    let children = boxes.len();
    boxes.extend([Bounds::default(); 2]);
    boxes[index] = Bounds { low, high, first: children, count: 0 };
    let (before, after) = items.split_at_mut(count);
    divide(boxes, children, before, first, depth + 1);
    divide(boxes, children + 1, after, first + count, depth + 1);
}

pub fn extent(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

/// By Möller and Trumbore's method.
#[inline(always)]
fn hit(&[corner, one, other]: &[Vec3; 3], from: Vec3, direction: Vec3) -> Option<Hit> {
    let across = direction.cross(other);
    let determinant = one.dot(across);
    let offset = from - corner;
    let u = offset.dot(across) / determinant;
    if !(-SLACK..=1.0 + SLACK).contains(&u) {
        return None;
    }
    let up = offset.cross(one);
    let v = direction.dot(up) / determinant;
    let distance = other.dot(up) / determinant;
    (v >= -SLACK && u + v <= 1.0 + SLACK && distance > 0.0)
        .then_some(Hit { distance, is_from_behind: determinant < 0.0 })
}
