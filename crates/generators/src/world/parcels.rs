//! Puts the buildings and models of an entry on their lots, as its neighbours allow.

use super::{
    Building, Layout, apron,
    footings::Footing,
    layout::shown_building,
    neighbours::{self, Blinded},
    rivals::Rivals,
    row::{Heights, fitted_shell},
    stoop,
};
use crate::{
    Result, Warning,
    block::{BlockInput, Lot, LotUse, MeshBakeStrategy},
    document::Entry,
    geometry::{Frame, Point, Polygon, ring},
    model::{Matrix, Model},
    names::{self, BuildingNamer},
    plan::{
        BuildingInput, kinds,
        shell::{Shell, plan_any_shell, sited},
    },
    row::{Row, RowHouse, RowInput, house_id},
    theme,
};

/// A lot of a block, a house of a row, or a building that is an entry of its own.
#[derive(Default)]
pub struct Parcel {
    /// What `only` and a scene's owners call it. A building of its own has none.
    pub id: Option<String>,
    pub land: Option<LotLand>,
    pub building: Option<Building>,
    pub model: Option<PlacedModel>,
    /// Whether what stood on it is left out for another entry.
    pub(super) has_made_way: bool,
}

/// A lot as its block divides it, in the document's coordinates.
pub struct LotLand {
    pub shape: Polygon,
    pub usage: LotUse,
    pub area: f64,
    pub frontage: f64,
    pub(super) is_forecourt: bool,
}

/// A house that is drawn as a stand-in.
pub struct PlacedModel {
    pub model: Model,
    pub matrix: Matrix,
    pub corners: [Point; 4],
    /// The height of the ground that it stands on.
    pub elevation: f64,
}

impl Parcel {
    /// The land under what stands on it, in the document's coordinates.
    pub fn footprint(&self) -> Vec<Polygon> {
        let of_model = self.model.iter().map(|placed| placed.corners.into());
        self.building.iter().flat_map(Building::footprint).chain(of_model).collect()
    }

    /// What stands on it. The frame must be its building's, if it has one.
    pub(super) fn footing(&self, frame: Frame) -> Option<Footing> {
        let of_model = |it: &PlacedModel| Footing::of_outline(&frame.localised(&it.corners.into()), it.elevation);
        self.building.as_ref().map(|it| Footing::of_shell(&it.shell)).or_else(|| self.model.as_ref().map(of_model))
    }
}

struct Resolver<'a> {
    entry: &'a Entry<'a>,
    rivals: &'a Rivals,
    warnings: Vec<Warning>,
}

/// Those that were asked for.
pub fn resolve(entry: &Entry, layout: &Layout, rivals: &Rivals, warnings: &mut Vec<Warning>) -> Result<Vec<Parcel>> {
    let mut resolver = Resolver { entry, rivals, warnings: Vec::new() };
    let mut parcels: Vec<Parcel> = match layout {
        Layout::Building(input) if apron::is_in_water(input, &entry.ground) => {
            resolver.warnings.push(Warning::new("inWater", "It is in the water, so it is left out."));
            Vec::new()
        }
        Layout::Building(input) => vec![resolver.lone_building(input)?],
        Layout::Block(input, block) => {
            block.lots.iter().filter(|lot| entry.wants_lot(&lot.id)).map(|lot| resolver.lot(input, lot)).collect()
        }
        Layout::Row(input, row) => resolver.row_houses(input, row),
        _ => Vec::new(),
    };
    for parcel in &mut parcels {
        if !rivals.is_empty() {
            resolver.meet_neighbours(parcel);
        }
        resolver.warnings.extend(parcel.building.as_ref().and_then(stoop::warning));
    }
    warnings.extend(entry.missing_lots(&parcels.iter().filter_map(|parcel| parcel.id.as_deref()).collect::<Vec<_>>()));
    warnings.extend(resolver.warnings.into_iter().map(|warning| entry.warning(warning)));
    Ok(parcels)
}

impl Resolver<'_> {
    fn lone_building(&mut self, input: &BuildingInput) -> Result<Parcel> {
        let input = &*sited(input, &self.entry.ground)?;
        // Party walls that were given are all that it has, and a layout has its doors and windows where it says.
        let may_be_blinded = input.party_walls.is_none() && input.layout.is_none();
        let blinded = may_be_blinded.then(|| neighbours::blinded(input, self.rivals)).flatten();
        let mut building = self.building(None, input, blinded, plan_any_shell)?;
        // A footprint may be that of a real building.
        if input.footprint.is_none() {
            let mut namer = BuildingNamer::new(&theme::old_town().names, None);
            let invented = namer.name(&building.shell.kind.names, building.shell.key);
            self.give_name(&mut building, invented);
        }
        apron::check(&building)?;
        Ok(Parcel { building: Some(building), ..Parcel::default() })
    }

    /// A building that cannot be planned costs its own lot, never the block.
    fn lot(&mut self, block: &BlockInput, lot: &Lot) -> Parcel {
        let Lot { usage, area, frontage, is_forecourt, .. } = *lot;
        let land = LotLand { shape: lot.shape(), usage, area, frontage, is_forecourt };
        let model = lot.model.as_ref().map(|it| PlacedModel {
            model: it.source.clone(),
            matrix: it.matrix,
            corners: it.corners,
            elevation: it.elevation,
        });
        let mut parcel = Parcel { id: Some(lot.id.clone()), land: Some(land), model, ..Parcel::default() };
        let Some(input) = shown_building(lot) else { return parcel };

        let mut blinded = neighbours::blinded(input, self.rivals);
        let is_locked = lot.edge_inset.is_some() || input.layout.is_some();
        if blinded.is_some() && (is_locked || input.party_walls.as_ref().is_some_and(Vec::is_empty)) {
            let message = "It touches a neighbour, and keeps its doors and windows there because of a lock or an edit.";
            self.warnings.push(lot.warning(Warning::new("wallBlocked", message)));
            blinded = None;
        }
        let planned_already = lot.shell().filter(|_| blinded.is_none());
        let plan = |input: &BuildingInput| planned_already.cloned().unwrap_or_else(|| plan_any_shell(input));
        match self.building(parcel.id.clone(), input, blinded, plan) {
            Ok(building) => {
                let is_baked = match block.mesh_bake_strategy {
                    MeshBakeStrategy::PerBuilding => building.is_baked,
                    strategy => strategy == MeshBakeStrategy::ForceBakeAll,
                };
                parcel.building = Some(Building { name: lot.name.clone(), is_baked, ..building });
            }
            Err(error) => {
                let message = format!("its building is left out: {error}");
                self.warnings.push(lot.warning(Warning::new("buildingLeftOut", message)));
            }
        }
        parcel
    }

    /// Every house draws its name, so that each has the same whichever are asked for.
    fn row_houses(&mut self, input: &RowInput, row: &Row) -> Vec<Parcel> {
        let theme = input.theme();
        let mut namer = BuildingNamer::new(&theme.names, None);
        let mut parcels = Vec::new();
        for (index, house) in row.houses.iter().enumerate() {
            let invented = house.building.as_ref().map_or(Ok(None), |it| kinds::invent_name(it, &mut namer));
            let id = house_id(index);
            if self.entry.wants_lot(&id) {
                let mut parcel = self.row_house(input, id, house);
                if let Some(building) = &mut parcel.building {
                    self.give_name(building, invented);
                }
                parcels.push(parcel);
            }
        }
        parcels
    }

    fn give_name(&mut self, building: &mut Building, invented: std::result::Result<Option<String>, Box<Warning>>) {
        match invented {
            Ok(invented) => building.name = names::shown(building.input.name.as_deref(), invented),
            Err(warning) => self.warnings.push(warning.on_lot(building.lot.as_deref())),
        }
    }

    fn row_house(&mut self, row: &RowInput, id: String, house: &RowHouse) -> Parcel {
        let mut parcel = Parcel { id: Some(id.clone()), ..Parcel::default() };
        let placed = |model| {
            Some(PlacedModel { model, matrix: house.matrix, corners: house.corners, elevation: house.elevation })
        };
        let Some(input) = &house.building else {
            let model = row.catalogue.iter().find(|model| !house.cleared && Some(&model.name) == house.model.as_ref());
            return Parcel { model: model.cloned().and_then(placed), ..parcel };
        };
        let heights = Heights { eave: house.eave_height, ridge: house.ridge_height };
        let blinded = neighbours::blinded(input, self.rivals).filter(|_| input.layout.is_none());
        match self.building(parcel.id.clone(), input, blinded, |input| fitted_shell(input, heights)) {
            Ok(building) => parcel.building = Some(Building { heights: Some(heights), ..building }),
            Err(error) => {
                let warning = Warning::new("massingOnly", format!("it is drawn as a stand-in: {error}"));
                self.warnings.push(warning.on_lot(Some(&id)).at(house.corners[0]));
                let [width, depth] = [0, 1].map(|side| ring::edge(&house.corners, side).length());
                let plain = Model::new("house", [width, heights.ridge, depth], 1.0, None);
                parcel.model = placed(Model { eave_height: Some(heights.eave), ..plain });
            }
        }
        parcel
    }

    fn building(
        &mut self,
        lot: Option<String>,
        input: &BuildingInput,
        blinded: Option<Blinded>,
        plan: impl Fn(&BuildingInput) -> Result<Shell>,
    ) -> Result<Building> {
        let Blinded { input, warning } = blinded.unwrap_or_else(|| Blinded { input: input.clone(), warning: None });
        let shell = plan(&input)?;
        let is_baked = input.bake == Some(true);
        let entry_name = self.entry.name.map(str::to_owned);
        let name = names::shown(input.name.as_deref(), None);
        let building =
            Building { entry: self.entry.id.clone(), entry_name, lot, name, input, shell, is_baked, heights: None };
        self.warnings.extend(warning.map(|warning| building.warning(warning)));
        Ok(building)
    }

    fn meet_neighbours(&mut self, parcel: &mut Parcel) {
        let footprint = parcel.footprint();
        if self.entry.gives_way() && neighbours::is_in_the_way(&footprint, self.rivals) {
            self.warnings.retain(|warning| warning.lot != parcel.id);
            let land = parcel.land.take().map(|land| LotLand { usage: LotUse::Yard, ..land });
            *parcel = Parcel { id: parcel.id.take(), land, has_made_way: true, ..Parcel::default() };
        } else if let Some(warning) = neighbours::building_overlap(&footprint, self.rivals) {
            self.warnings.push(warning.on_lot(parcel.id.as_deref()));
        }
    }
}
