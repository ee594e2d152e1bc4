//! Hangs doors: in an outer wall with a step and a surround, and in an inner one.

use super::{
    Builder, Facade,
    openings::{Filling, Opening},
};
use crate::{
    Color,
    geometry::{Segment, direction},
    kit::{
        Piece,
        doors::{PANELLED_LEAF, PLANK_LEAF},
        masonry::{PEDIMENT, POINTED_ARCH, REVEAL, TRIM},
        trade::FORGE_FIRE,
    },
    plan::{
        Door, DoorKind, DoorMaterial,
        kinds::{Fitting, Sign},
        styles::{Lintel, Panes},
    },
    scene::{
        Part,
        drawing::{Panel, Tag},
        palette,
    },
    world::STREET_LEVEL,
};

const LEAF_THICKNESS: f64 = 0.07;
/// Degrees that a door stands open, which shows the way through from above.
const AJAR: f64 = 80.0;
/// Metres across the crack round a secret door, which is seen only from close by.
const CRACK: f64 = 0.006;

impl Builder<'_> {
    pub(super) fn dress_door(&mut self, facade: &Facade, opening: &Opening, kind: DoorKind, material: DoorMaterial) {
        let (tag, front, recess, dress) = (Part::Door.on(facade.floor), opening.front, opening.recess(), self.dress);
        self.line(tag, opening, dress.wall_on(facade.floor));
        let is_rustic = dress.framing.is_some() || !self.shell.kind.home && dress.panes != Panes::Sash;
        let piece: &Piece = if is_rustic { &PLANK_LEAF } else { &PANELLED_LEAF };
        // With the rooms behind it drawn, it stands open for whoever walks in.
        let is_open = self.shows_rooms();
        if is_open {
            let doorway = match opening.filling {
                Filling::Door { opens_out: true, .. } => Panel { base: front.base.reversed(), ..front },
                _ => front.forward(-opening.depth),
            };
            self.swing_leaves(tag, doorway, kind, piece, leaf_color(material, dress.door));
        }
        for leaf in leaves(front.base, kind).into_iter().filter(|_| !is_open) {
            // A leaf that is hinged on the right is turned round, which puts its thickness on the other side.
            let near = if leaf.vector().dot(front.base.vector()) > 0.0 { recess } else { -recess - LEAF_THICKNESS };
            let transform = Panel { base: leaf, ..front }.filled(near, near + LEAF_THICKNESS);
            self.drawing.place(tag, piece, transform, leaf_color(material, dress.door));
        }
        if kind == DoorKind::Arch && !self.shows_rooms() {
            self.drawing.place(tag, &TRIM, front.filled(opening.depth, opening.depth + 0.01), palette::GLOOM);
            if self.shell.kind.sign == Some(Sign::Horseshoe) && front.width() > 1.6 {
                let hearth = front.forward(-opening.depth).mount(0.42 * front.width(), front.bottom, [1.0; 3]);
                self.drawing.place(tag, &FORGE_FIRE, hearth, Color::WHITE);
            }
        }
        let step = front.widened(0.2, 0.2).between(front.bottom + STREET_LEVEL, front.bottom + 0.04);
        self.drawing.place(tag, &TRIM, step.filled(-0.42, recess), dress.plinth.color.shade(0.98));
        if dress.framing_on(facade.floor).is_some() {
            return;
        }
        self.add_jambs(tag, front, 0.17, dress.stone());
        let head = front.widened(0.3, 0.3);
        if self.has(Fitting::Buttresses) || self.shell.kind.fortified {
            let spandrels = front.between(front.top - 0.38 * front.width(), front.top);
            self.drawing.place(tag, &POINTED_ARCH, spandrels.filled(-0.04, recess), dress.stone());
        } else if dress.lintel == Lintel::Pediment && !self.has(Fitting::Porch) && !self.has(Fitting::Arms) {
            let pediment = head.between(front.top + 0.17, front.top + 0.62);
            self.drawing.place(tag, &PEDIMENT, pediment.filled(-0.2, 0.0), dress.stone());
        } else {
            self.drawing.place(
                tag,
                &TRIM,
                head.between(front.top + 0.17, front.top + 0.27).filled(-0.14, 0.0),
                dress.stone(),
            );
        }
    }

    /// `front` is on the face that it opens away from.
    pub(super) fn hang_inner_door(&mut self, tag: Tag, front: Panel, depth: f64, door: &Door) {
        self.drawing.place(tag, &REVEAL, front.filled(0.0, depth), palette::JOINERY);
        self.swing_leaves(
            tag,
            front.forward(-depth),
            door.kind,
            &PLANK_LEAF,
            leaf_color(door.material, palette::JOINERY),
        );
    }

    /// The wall is left whole, and only a crack in it gives the door away.
    pub(super) fn trace_secret_door(&mut self, tag: Tag, face: Panel) {
        let width = face.width();
        for crack in [face.part(0.0, CRACK), face.part(width - CRACK, width), face.between(face.top - CRACK, face.top)]
        {
            self.drawing.place(tag, &TRIM, crack.filled(-CRACK, 0.0), palette::INNER_WALL.color.shade(0.8));
        }
    }

    /// Into the room behind `doorway`.
    fn swing_leaves(&mut self, tag: Tag, doorway: Panel, kind: DoorKind, piece: &'static Piece, color: Color) {
        for (shut, swing) in leaves(doorway.base, kind).into_iter().zip([AJAR, -AJAR]) {
            let open = Segment::new(shut.a, shut.a + direction(swing).rotate(shut.vector()));
            let near = if swing > 0.0 { -LEAF_THICKNESS } else { 0.0 };
            // A wide leaf in an attic may swing under the slope.
            let top = doorway.top.min(self.roof_over(tag, open.b));
            let transform = Panel { base: open, top, ..doorway }.filled(near, near + LEAF_THICKNESS);
            self.drawing.place(tag, piece, transform, color);
        }
    }
}

/// Each leaf when shut, from its hinge.
fn leaves(across: Segment, kind: DoorKind) -> Vec<Segment> {
    match kind {
        DoorKind::Single => vec![across],
        DoorKind::Double => [across.a, across.b].map(|hinge| Segment::new(hinge, across.middle())).to_vec(),
        DoorKind::Arch => Vec::new(),
    }
}

fn leaf_color(material: DoorMaterial, wood: Color) -> Color {
    if material == DoorMaterial::Metal { palette::IRON } else { wood }
}
