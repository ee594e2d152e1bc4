use super::{Point, Segment};

/// A line of several segments, measured along its length.
#[derive(Clone, Debug)]
pub struct Path {
    pub points: Vec<Point>,
    /// Metres from the start to each point.
    pub along: Vec<f64>,
}

impl Path {
    /// Of two points or more.
    pub fn new(points: Vec<Point>) -> Self {
        let mut along = vec![0.0];
        for pair in points.windows(2) {
            along.push(along[along.len() - 1] + Segment::new(pair[0], pair[1]).length());
        }
        Self { points, along }
    }

    /// Once round a ring, back to its first point.
    pub fn round(ring: &[Point]) -> Self {
        Self::new([ring, &ring[..1]].concat())
    }

    pub fn length(&self) -> f64 {
        self.along[self.along.len() - 1]
    }

    pub fn segment(&self, index: usize) -> Segment {
        Segment::new(self.points[index], self.points[index + 1])
    }

    /// The index of the segment at a distance from the start. Distances past either end go round again.
    pub fn index_at(&self, distance: f64) -> usize {
        let distance = self.wrapped(distance);
        self.along.partition_point(|&along| along <= distance).clamp(1, self.points.len() - 1) - 1
    }

    pub fn at(&self, distance: f64) -> Point {
        let index = self.index_at(distance);
        self.points[index] + self.segment(index).direction() * (self.wrapped(distance) - self.along[index])
    }

    /// The chord between two distances.
    pub fn chord(&self, from: f64, to: f64) -> Segment {
        Segment::new(self.at(from), self.at(to))
    }

    /// The segment nearest to a point, and the distance from the start to its nearest point.
    pub fn locate(&self, point: Point) -> (usize, f64) {
        let gap = |i: usize| (i, self.segment(i).nearest(point).distance_squared(point));
        let index = (0..self.points.len() - 1).map(gap).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);
        (index, self.along[index] + self.segment(index).nearest(point).distance(self.points[index]))
    }

    /// Where the path first leaves a circle that holds it at `from`, and the distance to there; none past `limit`.
    pub fn leaves(&self, from: f64, limit: f64, centre: Point, radius: f64) -> Option<(f64, Point)> {
        let last = self.points.len() - 2;
        let mut index = self.index_at(from);
        while index < last && self.points[index + 1].distance_squared(centre) < radius * radius {
            index += 1;
            if self.along[index] > limit {
                return None;
            }
        }
        let (direction, offset) = (self.segment(index).direction(), centre - self.points[index]);
        let aside = direction.perp_dot(offset);
        let ahead = direction.dot(offset) + (radius * radius - aside * aside).max(0.0).sqrt();
        let distance = self.along[index] + ahead;
        (distance > from && distance <= limit).then(|| (distance, self.points[index] + direction * ahead))
    }

    /// The points strictly between two distances from the start, by index.
    pub fn between(&self, from: f64, to: f64) -> impl Iterator<Item = usize> + Clone {
        (self.index_at(from) + 1..self.points.len()).take_while(move |&index| self.along[index] < to)
    }

    fn wrapped(&self, distance: f64) -> f64 {
        if (0.0..=self.length()).contains(&distance) { distance } else { distance.rem_euclid(self.length()) }
    }
}
