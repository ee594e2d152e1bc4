//! Draws the infill of a block or a row, in the built-in dress or with a row's own templates.

use super::{
    Part,
    batcher::{Address, Batcher, bytes_of},
    building::infill::{self, InfillJob},
    construction::{Turn, schedule},
};
use crate::{
    Result,
    model::ModelRole,
    row::Templates,
    world::{Fidelity, Infill, Layout, Place},
};

/// A scene near its limit has some hundred times as many bays, and so as many samples. Bricks take four times the bytes.
const BAYS_PER_SAMPLE: usize = 1000;
/// The share of what the samples predict that is counted. Their mean strays by a few percent.
const SURE_SHARE: f64 = 0.8;

pub fn draw(place: &Place, fidelity: Fidelity, batcher: &mut Batcher) -> Result<()> {
    let infills = place.infills();
    if infills.is_empty() {
        return Ok(());
    }
    let whole = Address { entry: &place.entry.id, lot: None };
    let templates = templates_of(&place.layout)?;
    for each in &infills {
        let mut drawing = infill::draw(&job(each, &templates, fidelity));
        // It leans on the houses beside it, and so is built after most of them.
        schedule(&mut drawing, None, &place.entry.ground, &batcher.timing, Turn::LAST);
        batcher.add(whole, &drawing)?;
    }
    let gaps = || infills.iter().map(|each| each.gap);
    if !templates.is_built_in(ModelRole::Wall) {
        let pieces = gaps().flat_map(|gap| gap.front.iter().chain(&gap.rear));
        let placed = pieces.map(|piece| (templates.named(&piece.template, ModelRole::Wall), piece.matrix));
        batcher.add_models(whole, Part::Wall.on(0), Some(ModelRole::Wall), placed.collect())?;
    }
    if !templates.is_built_in(ModelRole::Roof) {
        let pieces = gaps().flat_map(|gap| &gap.roof);
        let placed =
            pieces.filter_map(|piece| Some((templates.named(&piece.template, ModelRole::Roof), piece.matrix?)));
        batcher.add_models(whole, Part::Roof.on(1), Some(ModelRole::Roof), placed.collect())?;
    }
    Ok(())
}

/// What a bay takes depends on its style, its height and the fidelity, so a few gaps are drawn to find out: those that
/// hold each thousandth bay of the scene. `bays` counts those before this layout.
pub fn least_bytes(layout: &Layout, fidelity: Fidelity, bays: &mut usize) -> f64 {
    let Ok(templates) = templates_of(layout) else { return 0.0 };
    let step = if fidelity.is_under_construction { BAYS_PER_SAMPLE / 4 } else { BAYS_PER_SAMPLE };
    let mut bytes = 0.0;
    for each in layout.infills() {
        let own = each.gap.front.len() + each.gap.rear.len();
        let samples = (*bays + own) / step - *bays / step;
        *bays += own;
        if samples > 0 {
            let drawing = infill::draw(&job(&each, &templates, fidelity));
            bytes += (samples * step) as f64 * bytes_of(&drawing) as f64 / own as f64;
        }
    }
    SURE_SHARE * bytes
}

fn templates_of<'a>(layout: &Layout<'a>) -> Result<Templates<'a>> {
    Templates::new(if let Layout::Row(input, _) = layout { &input.templates } else { &[] })
}

fn job<'a>(infill: &'a Infill, templates: &Templates, fidelity: Fidelity) -> InfillJob<'a> {
    let Infill { gap, library, key, ref theme, .. } = *infill;
    let style = infill.style.or_else(|| key.with("style").stream().pick(&theme.styles));
    let [has_walls, has_roof_bays] = [ModelRole::Wall, ModelRole::Roof].map(|role| templates.is_built_in(role));
    InfillJob { gap, style, library, key, fidelity, is_flat: theme.flat_infill, has_walls, has_roof_bays }
}
