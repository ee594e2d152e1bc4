//! Names the buildings of a block.

use super::{BlockInput, Lot};
use crate::{
    Warning,
    names::{self, BuildingNamer},
    plan::kinds,
};

pub fn name_lots(lots: &mut [Lot], input: &BlockInput, warnings: &mut Vec<Warning>) {
    let theme = input.theme();
    let invents = input.invents_names.unwrap_or(input.source_id.is_none());
    let mut namer = BuildingNamer::new(&theme.names, input.name_share);
    for lot in lots {
        let Some(building) = &lot.building else { continue };
        // One that has a name draws too, so that naming it changes no other.
        let invented = if invents { kinds::invent_name(building, &mut namer) } else { Ok(None) };
        warnings.extend(invented.clone().err().map(|warning| lot.warning(*warning)));
        lot.name = names::shown(building.name.as_deref(), invented.unwrap_or_default());
    }
}
