//! Upright boxes, and an index of boxes of any size. `Grid` is quicker for boxes that are all small.

use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::Point;

/// The lowest and the highest corner.
pub type Aabb = (Point, Point);
/// A box with the index of what it holds.
pub type Indexed = GeomWithData<Rectangle<[f64; 2]>, usize>;

pub fn meet(first: Aabb, second: Aabb) -> bool {
    first.0.cmple(second.1).all() && second.0.cmple(first.1).all()
}

pub fn grown((low, high): Aabb, margin: f64) -> Aabb {
    (low - margin, high + margin)
}

pub fn area((low, high): Aabb) -> f64 {
    (high - low).element_product()
}

/// Leaves out the boxes of nothing, whose corners are infinite.
pub fn index(boxes: impl Iterator<Item = (usize, Aabb)>) -> RTree<Indexed> {
    let finite = boxes.filter(|(_, (low, high))| low.is_finite() && high.is_finite());
    let indexed = |(index, (low, high)): (usize, Aabb)| {
        GeomWithData::new(Rectangle::from_corners(low.to_array(), high.to_array()), index)
    };
    RTree::bulk_load(finite.map(indexed).collect())
}

/// The indices of the boxes that meet this one.
pub fn meeting(tree: &RTree<Indexed>, (low, high): Aabb) -> impl Iterator<Item = usize> {
    let envelope = low.is_finite().then(|| AABB::from_corners(low.to_array(), high.to_array()));
    envelope.into_iter().flat_map(|envelope| tree.locate_in_envelope_intersecting(envelope)).map(|found| found.data)
}
