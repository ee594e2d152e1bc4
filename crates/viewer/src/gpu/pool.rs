//! The slices of all chunks that one call draws.
//!
//! A slice is uploaded once, after those before it. To cull, the indices or instances of the slices in sight are
//! copied end to end within the GPU, and only when that set changes. So the number of calls does not grow with the
//! number of chunks, and a new chunk costs its own size.

use super::buffer::{Buffer, bytes};
use crate::frustum::Frustum;
use crate::slice::{Likeness, Slice};
use std::collections::BTreeMap;
use std::ops::Range;
use three_d::context::{self as gl, HasContext};
use three_d::{Context, Program};

/// Indices into a pool's buffers, and into `Slice::counts`.
const VERTICES: usize = 0;
const INDICES: usize = 1;
const INSTANCES: usize = 2;

/// Each input of the vertex shaders, in the order of their locations: its buffer, first word, numbers and type.
const ATTRIBUTES: [(&str, usize, usize, i32, u32); 10] = [
    ("position", VERTICES, 0, 3, gl::FLOAT),
    ("row0", INSTANCES, 0, 4, gl::FLOAT),
    ("row1", INSTANCES, 4, 4, gl::FLOAT),
    ("row2", INSTANCES, 8, 4, gl::FLOAT),
    ("normal", VERTICES, 3, 3, gl::FLOAT),
    ("uv", VERTICES, 6, 2, gl::FLOAT),
    ("vertexColor", VERTICES, 8, 4, gl::UNSIGNED_BYTE),
    ("instanceColor", INSTANCES, 12, 4, gl::UNSIGNED_BYTE),
    ("vertexBuild", VERTICES, 9, 2, gl::FLOAT),
    ("instanceBuild", INSTANCES, 13, 2, gl::FLOAT),
];

#[derive(Clone, Copy)]
pub enum Viewpoint {
    Eye,
    Sun,
    Mirror,
}

/// The name of a chunk, and the number of a batch in it.
pub type Source = (String, usize);

pub struct Pool {
    likeness: Likeness,
    buffers: [Buffer; 3],
    /// Words written to each, those of slices that have gone included.
    ends: [usize; 3],
    members: BTreeMap<Source, Member>,
    sights: [Sight; 3],
}

struct Member {
    slice: Slice,
    /// Of the buffer that is culled; `None` until it is uploaded.
    span: Option<Range<usize>>,
}

/// What one viewpoint sees. One span is drawn where it lies, and several from `gathered`.
struct Sight {
    spans: Vec<Range<usize>>,
    gathered: Buffer,
}

impl Pool {
    pub fn new(context: &Context, likeness: Likeness, first: &Slice) -> Self {
        let targets = [gl::ARRAY_BUFFER, gl::ELEMENT_ARRAY_BUFFER, gl::ARRAY_BUFFER];
        let sight = |()| Sight { spans: Vec::new(), gathered: Buffer::new(context, targets[culled(likeness)]) };
        let (buffers, sights) = (targets.map(|target| Buffer::new(context, target)), [(); 3].map(sight));
        let mut pool = Self { likeness, buffers, ends: [0; 3], members: BTreeMap::new(), sights };
        for shared in (0..3).filter(|buffer| !own(likeness).contains(buffer)) {
            let words = words(first, shared, 0);
            pool.buffers[shared].resize(words.len());
            pool.buffers[shared].write(0, &words);
            pool.ends[shared] = words.len();
        }
        pool
    }

    pub fn add(&mut self, source: Source, slice: Slice) {
        self.members.insert(source, Member { slice, span: None });
    }

    pub fn keep_chunks(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.members.retain(|(chunk, _), _| is_kept(chunk));
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Uploads the slices that were added. All are packed anew when the buffers are full, or mostly unused.
    pub fn upload(&mut self) {
        let (likeness, strides) = (self.likeness, self.strides());
        let size = |members: &BTreeMap<Source, Member>, buffer: usize, only_new: bool| {
            let counted = members.values().filter(|member| !only_new || member.span.is_none());
            counted.map(|member| member.slice.counts()[buffer] * strides[buffer]).sum::<usize>()
        };
        let fits = |buffer: usize| {
            let capacity = self.buffers[buffer].capacity();
            self.ends[buffer] + size(&self.members, buffer, true) <= capacity
                && 4 * size(&self.members, buffer, false) >= capacity
        };
        if !own(likeness).all(fits) {
            self.members.values_mut().for_each(|member| member.span = None);
            self.sights.iter_mut().for_each(|sight| sight.spans.clear());
            for buffer in own(likeness) {
                self.buffers[buffer].resize(size(&self.members, buffer, false) * 3 / 2);
                self.ends[buffer] = 0;
            }
        }
        for member in self.members.values_mut().filter(|member| member.span.is_none()) {
            let (first_vertex, start) = (self.ends[VERTICES] / strides[VERTICES], self.ends[culled(likeness)]);
            for buffer in own(likeness) {
                let words = words(&member.slice, buffer, first_vertex);
                self.buffers[buffer].write(self.ends[buffer], &words);
                self.ends[buffer] += words.len();
            }
            member.span = Some(start..self.ends[culled(likeness)]);
        }
    }

    pub fn cull(&mut self, viewpoint: Viewpoint, frustum: &Frustum) {
        let is_seen = |member: &&Member| member.slice.batch.bounds.is_some_and(|bounds| frustum.may_hold(bounds));
        let mut spans: Vec<Range<usize>> = Vec::new();
        for span in self.members.values().filter(is_seen).filter_map(|member| member.span.clone()) {
            match spans.last_mut() {
                Some(last) if last.end == span.start => last.end = span.end,
                _ => spans.push(span),
            }
        }
        let sight = &mut self.sights[viewpoint as usize];
        if spans.len() > 1 && spans != sight.spans {
            sight.gathered.gather(&self.buffers[culled(self.likeness)], &spans);
        }
        sight.spans = spans;
    }

    pub fn is_seen(&self, viewpoint: Viewpoint) -> bool {
        !self.sights[viewpoint as usize].spans.is_empty()
    }

    /// With the program in use, and a vertex array bound.
    pub fn draw(&self, context: &Context, program: &Program, viewpoint: Viewpoint) {
        let (sight, strides) = (&self.sights[viewpoint as usize], self.strides());
        let mut drawn = [VERTICES, INDICES, INSTANCES].map(|buffer| (&self.buffers[buffer], 0..self.ends[buffer]));
        drawn[culled(self.likeness)] = match &sight.spans[..] {
            [only] => (&self.buffers[culled(self.likeness)], only.clone()),
            spans => (&sight.gathered, 0..spans.iter().map(Range::len).sum()),
        };
        let used = (0..).zip(ATTRIBUTES).filter(|(_, attribute)| program.requires_attribute(attribute.0));
        // SAFETY: WebGL validates every call.
        unsafe {
            for (location, (_, source, word, numbers, kind)) in used {
                let (buffer, span) = &drawn[source];
                let (stride, offset) = (bytes(strides[source]), bytes(span.start + word));
                buffer.bind();
                context.enable_vertex_attrib_array(location);
                if kind == gl::FLOAT {
                    context.vertex_attrib_pointer_f32(location, numbers, kind, false, stride, offset);
                } else {
                    context.vertex_attrib_pointer_i32(location, numbers, kind, stride, offset);
                }
                context.vertex_attrib_divisor(location, u32::from(source == INSTANCES));
            }
            let ((indices, span), instances) = (&drawn[INDICES], drawn[INSTANCES].1.len() / strides[INSTANCES]);
            indices.bind();
            let (count, offset) = (span.len() as i32, bytes(span.start));
            context.draw_elements_instanced(gl::TRIANGLES, count, gl::UNSIGNED_INT, offset, instances as i32);
        }
    }

    fn strides(&self) -> [usize; 3] {
        [self.likeness.vertex_words(), 1, self.likeness.instance_words()]
    }
}

/// The buffers in which each slice has a span of its own.
fn own(likeness: Likeness) -> Range<usize> {
    if likeness.shares_mesh { INSTANCES..INSTANCES + 1 } else { VERTICES..INDICES + 1 }
}

fn culled(likeness: Likeness) -> usize {
    if likeness.shares_mesh { INSTANCES } else { INDICES }
}

fn words(slice: &Slice, buffer: usize, first_vertex: usize) -> Vec<u32> {
    match buffer {
        VERTICES => slice.vertex_words(),
        INDICES => slice.index_words(first_vertex),
        _ => slice.instance_words(),
    }
}
