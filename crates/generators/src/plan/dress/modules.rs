//! The sizes that a building's outside imposes on its plan: those of its windows, and of parts that are never scaled.

use super::{Dress, Fenestration, Query, Rulebook, Slot, Trait, Traits};
use crate::{
    geometry::Point,
    plan::{
        Detail, WindowKind,
        shell::{Facing, Shell},
    },
};

const KINDS: [WindowKind; 7] = [
    WindowKind::Casement,
    WindowKind::Small,
    WindowKind::Shopfront,
    WindowKind::Lancet,
    WindowKind::Bay,
    WindowKind::ArrowSlit,
    WindowKind::Dormer,
];

/// All but `windows` is empty for a building whose parts can all be stretched.
#[derive(Clone, Debug, Default)]
pub struct Modules {
    pub windows: Fenestration,
    fixed_windows: Vec<((WindowKind, usize, Facing), FixedWindow)>,
    /// The width and the height of one leaf of a main door, and of any other outer door.
    pub main_door: Option<Point>,
    pub side_door: Option<Point>,
    /// The width and the height of a wall panel. As many bays as fit lie in the middle of each wall's outer face.
    pub bay: Option<Point>,
}

/// Metres.
#[derive(Clone, Copy, Debug)]
pub struct FixedWindow {
    /// Of its hole.
    pub size: Point,
    pub sill: Option<f64>,
    /// Across the whole part, which may be a panel with the hole in it.
    pub reach: f64,
}

impl Modules {
    pub(crate) fn of(shell: &Shell) -> Self {
        let fenestration = Fenestration::of(shell);
        if !shell.library.has_fixed_parts() {
            return Self { windows: fenestration, ..Self::default() };
        }
        let dress = Dress::of(shell);
        let rules = Rulebook::new(shell, &dress.traits, Detail::Exterior);
        let choose = |slot, floor: usize, facing, traits: Traits| {
            let traits = traits.with(Trait::MainMass).with_if(Trait::TopStorey, floor + 1 == shell.floors());
            rules.choose(&Query { width: f64::MAX, ..Query::new(slot, floor as i32, facing, traits) }, |_| true)
        };
        let mut windows = Vec::new();
        for floor in 0..shell.levels.len() {
            for (kind, facing) in KINDS.into_iter().flat_map(|kind| [(kind, Facing::Street), (kind, Facing::Open)]) {
                let Some(choice) = choose(Slot::Window, floor, facing, kind.into()) else { continue };
                let fixed = |size| FixedWindow { size, sill: choice.part.sill, reach: choice.part.reach.max(size.x) };
                windows.extend(choice.fixed_size().map(|size| ((kind, floor, facing), fixed(size))));
            }
        }
        let size_of = |slot, floor, facing, traits| choose(slot, floor, facing, traits)?.fixed_size();
        let bay = size_of(Slot::Wall, shell.floors() - 1, Facing::Street, Traits::default());
        Self {
            // A wall panel that is never scaled sets the bays itself.
            windows: Fenestration { bay: fenestration.bay.filter(|_| bay.is_none()), ..fenestration },
            fixed_windows: windows,
            main_door: size_of(Slot::Door, 0, Facing::Street, Trait::Main.into()),
            side_door: size_of(Slot::Door, 0, Facing::Open, Traits::default()),
            bay,
        }
    }

    /// None where the window can have any size.
    pub fn window(&self, kind: WindowKind, storey: usize, is_on_street: bool) -> Option<FixedWindow> {
        let wanted = (kind, storey, if is_on_street { Facing::Street } else { Facing::Open });
        self.fixed_windows.iter().find(|each| each.0 == wanted).map(|each| each.1)
    }
}
