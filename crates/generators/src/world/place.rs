//! One entry of the world, among its neighbours.

use std::{cell::OnceCell, rc::Rc};

use serde_json::Value;

use super::{
    Building, Cover, Fidelity, Infill, Layout, Lod, Outdoors, Parcel, Part, Planned, apron, block,
    claims::{Claim, ClaimIndex, Rank},
    footings::Footing,
    garden::{self, BlockContext, Occupant},
    kerbside::WayIn,
    land::{self, Focus},
    masonry, neighbours, parcels,
    rivals::{Contest, Rival, Rivals, bounds_of},
    row, stoop, town,
};
use crate::{
    Result, Warning,
    block::BlockInput,
    document::{Entry, Input},
    geometry::{Frame, Point, Polygon, Segment, boolean, bounds, boxes, ring},
    plan::{Door, Planning},
    row::house_id,
    theme::Streetscape,
};

pub struct Place<'a> {
    pub entry: Entry<'a>,
    /// The district of a town's block.
    pub district: Option<&'a str>,
    pub layout: Layout<'a>,
    /// Those that were asked for.
    pub parcels: Vec<Parcel>,
    /// Its own claims. A town and a sidewalk lay their ground without them.
    claims: Vec<Rc<Claim>>,
    rivals: Rivals,
    /// The edges of a block that have a street, which each of its lots asks for.
    street_edges: OnceCell<Vec<Segment>>,
    front_gardens: OnceCell<row::FrontGardens>,
    /// Where the land is to be fine. Any other entry has none.
    focus: Focus,
}

impl<'a> Place<'a> {
    pub(super) fn resolve(
        entry: Entry<'a>,
        layout: Layout<'a>,
        index: &ClaimIndex,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let rivals = index.rivals(&entry);
        let has_parcels = matches!(layout, Layout::Block(..) | Layout::Building(_) | Layout::Row(..));
        let claims = if has_parcels { index.claims(&entry).to_vec() } else { Vec::new() };
        warnings.extend(layout.warnings().iter().map(|warning| entry.warning(warning.clone())));
        if matches!(layout, Layout::Land) {
            warnings.extend(entry.ground.waters().warnings.iter().map(|warning| entry.warning(warning.clone())));
        }
        let (lots_rank, _) = block::ranks(entry.gives_way());
        let overlap = neighbours::land_overlap(lots_rank, Contest { claims: &claims, rivals: &rivals });
        warnings.extend(overlap.map(|warning| entry.warning(warning)));
        let parcels =
            parcels::resolve(&entry, &layout, &rivals, warnings).map_err(|error| error.within(&entry.path))?;
        Ok(Self {
            district: district_of(&entry),
            focus: if matches!(layout, Layout::Land) { Focus::of(&entry, index) } else { Focus::default() },
            entry,
            layout,
            parcels,
            claims,
            rivals,
            street_edges: OnceCell::new(),
            front_gardens: OnceCell::new(),
        })
    }

    pub fn buildings(&self) -> impl Iterator<Item = &Building> + Clone {
        self.parcels.iter().filter_map(|parcel| parcel.building.as_ref())
    }

    /// The infill of a whole block or row, but for that beside a house which has made way.
    pub fn infills(&self) -> Vec<Infill<'_>> {
        self.gaps().into_iter().filter(|infill| !infill.is_arched()).collect()
    }

    /// The same, with the gaps that have an arched wall instead.
    fn gaps(&self) -> Vec<Infill<'_>> {
        let mut infills = if self.entry.lots.is_none() { self.layout.infills() } else { Vec::new() };
        if self.entry.gives_way() && !self.rivals.is_empty() {
            let is_in_the_way = |infill: &Infill| neighbours::is_in_the_way(infill.outline().as_slice(), &self.rivals);
            let has_houses = |infill: &Infill| infill.gap.between.iter().all(|&lot| !self.parcels[lot].has_made_way);
            infills.retain(|infill| has_houses(infill) && !is_in_the_way(infill));
        }
        infills
    }

    /// The ground that belongs to none of its parcels. There is none if only some lots were asked for.
    pub fn outdoors(&self, lod: Lod) -> Vec<Outdoors> {
        let ground = &self.entry.ground;
        let streets = || ground.landform().map_or(Vec::new(), |land| self.entry.input.graded_streets(land));
        let mut all = match &self.layout {
            _ if self.entry.lots.is_some() => Vec::new(),
            Layout::Block(input, block) => {
                let ways_in = self.ways_in(&input.theme().street, lod);
                let mut street = block::outdoors(&self.entry, input, block, self.contest(), &ways_in, lod);
                street.add_flights_of(&streets(), input.pavement_width());
                vec![street]
            }
            Layout::Row(input, row) => {
                let ways_in = self.ways_in(&input.theme().street, lod);
                row::outdoors(input, row, self.contest(), ground, &streets(), &ways_in, lod)
            }
            Layout::Town(town) => town::outdoors(&self.entry, town, &self.rivals, lod),
            Layout::Land if lod > Lod::Map => return vec![land::outdoors(&self.entry, &self.focus, &self.rivals)],
            _ => Vec::new(),
        };
        all.iter_mut().for_each(Outdoors::settle);
        // Without land, meadows run into the green that a viewer shows round a scene.
        if let Some(countryside) = land::countryside_of(&self.entry).filter(|_| self.rivals.has_land) {
            all.iter_mut().for_each(|outdoors| outdoors.match_meadows(countryside.grass()));
        }
        if let Some(street) = all.last_mut().filter(|_| !ground.is_flat()) {
            for infill in self.infills() {
                let outline = infill.outline().map(|outline| street.frame.localised(&outline));
                outline.iter().for_each(|it| street.add_plinth(&Footing::of_outline(it, infill.gap.elevation), lod));
            }
        }
        if let Some(street) = all.last_mut() {
            self.gaps().iter().filter(|gap| gap.is_arched()).for_each(|gap| street.add_arched_wall(gap));
        }
        all.extend(self.own_water().filter(|_| lod > Lod::Map));
        all
    }

    /// The doors of its buildings, and the edges of the paving on its lots, if its street has anything to keep clear of
    /// them. They are known only from near.
    fn ways_in(&self, design: &Streetscape, lod: Lod) -> Vec<WayIn> {
        if lod < Lod::Near || design.verge == 0.0 && design.parking.is_none() && design.furniture.is_empty() {
            return Vec::new();
        }
        let mut ways = Vec::new();
        for parcel in &self.parcels {
            let Some(building) = &parcel.building else { continue };
            let planning = building.fidelity(Fidelity::NEAR).planning.min(Planning::Rooms);
            let planned = building.planned(planning, &mut Vec::new());
            if let Some(garden) = self.unbroken_ground(parcel, Some(&planned), lod) {
                for paved in garden.surfaces.iter().filter(|it| matches!(it.cover, Cover::Patio | Cover::Drive)) {
                    let edges = paved.shape.edges().map(|edge| edge.map(|end| garden.frame.to_world(end)));
                    ways.extend(edges.map(|line| WayIn { line, paving: Some(paved.finish) }));
                }
            }
            let doors = planned.thresholds().into_iter().map(|door| door.map(|end| building.shell.frame.to_world(end)));
            ways.extend(doors.map(|line| WayIn { line, paving: None }));
        }
        ways
    }

    /// The water that it covers, where no land is drawn to lay that.
    fn own_water(&self) -> Option<Outdoors> {
        let Entry { ground, lots, .. } = &self.entry;
        if self.rivals.has_land || ground.waters().is_empty() || lots.is_some() || self.entry.is_block_of_town() {
            return None;
        }
        let covered: Vec<Polygon> = match &self.layout {
            Layout::Town(town) => vec![town.boundary.clone().into()],
            _ => self.claims.iter().map(|claim| claim.shape.clone()).collect(),
        };
        // It goes to one of the entries that cover it, and to a town last.
        let is_town = matches!(self.layout, Layout::Town(_));
        let frame = Frame::at(covered.first()?.outer[0].round());
        let covered: Vec<Polygon> = covered.iter().map(|shape| frame.localised(shape)).collect();
        let lays_it = |rival: &Rival| {
            let is_laid = !matches!(rival.claim.rank, Rank::Water | Rank::Quay | Rank::Path);
            is_laid && !rival.is_block_of_town && (rival.wins_ties || is_town && rival.claim.rank < Rank::TownStreet)
        };
        let left = boolean::difference(&covered, &self.rivals.near(frame, bounds_of(&covered), lays_it));
        land::water_over(&self.entry, &left.iter().map(|shape| frame.placed(shape)).collect::<Vec<_>>())
    }

    /// The ground of one parcel. Paths and steps lead to the doors that `planned` has, which is its building's.
    /// Where the building is seen from inside or as it goes up, its cellar is dug out of the ground.
    pub fn outdoors_of(&self, parcel: &Parcel, planned: Option<&Planned>, fidelity: Fidelity) -> Option<Outdoors> {
        let mut outdoors = self.unbroken_ground(parcel, planned, fidelity.lod)?;
        let footing = parcel.footing(outdoors.frame);
        footing.iter().for_each(|footing| outdoors.stand_house(footing, fidelity.lod));
        outdoors.settle();
        let doors = planned.map(Planned::thresholds).unwrap_or_default();
        parcel.building.iter().for_each(|building| outdoors.lay_patios(&building.shell, &doors));
        parcel.building.iter().for_each(|building| outdoors.hang_wheel(&building.shell));
        let cellar = planned.and_then(|planned| planned.plan.as_ref()?.cellar.as_ref());
        if let Some(cellar) = cellar.filter(|_| fidelity.is_furnished() || fidelity.is_under_construction) {
            outdoors.dig(&cellar.region());
        }
        Some(outdoors)
    }

    fn unbroken_ground(&self, parcel: &Parcel, planned: Option<&Planned>, lod: Lod) -> Option<Outdoors> {
        let outer_doors = |are_needed: bool| {
            let house = planned.zip(parcel.building.as_ref());
            house.map_or(Vec::new(), |(planned, building)| planned.outer_doors(&building.shell, are_needed))
        };
        let thresholds = || planned.map(Planned::thresholds).unwrap_or_default();
        let ground = &self.entry.ground;
        if let Some(garden) = self.front_garden(parcel, &outer_doors, lod) {
            return Some(garden);
        }
        match (&self.layout, &parcel.building) {
            // The ground round it is its row's.
            (Layout::Row(..), building) if !ground.is_flat() => {
                let frame = building
                    .as_ref()
                    .map(|it| it.shell.frame)
                    .or(parcel.model.as_ref().map(|it| Frame::at(it.corners[0])));
                let mut outdoors = Outdoors::new(frame?, Part::Ground).on(ground);
                let footprint = parcel.footprint().first().map(|it| outdoors.frame.localised(it));
                building
                    .iter()
                    .for_each(|it| drop(stoop::add(&mut outdoors, &it.shell, &thresholds(), footprint.as_ref())));
                Some(outdoors)
            }
            (Layout::Building(_), Some(building)) => {
                Some(apron::outdoors(building, &thresholds(), self.contest(), ground))
            }
            (Layout::Block(input, block), building) => {
                let theme = input.theme();
                let design = theme.garden_of(building.as_ref().map(|it| it.shell.kind.name.as_str()));
                let doors = outer_doors(design.from_afar && lod == Lod::Far);
                let occupant = match (building, &parcel.model) {
                    (Some(building), _) => Occupant::House { shell: &building.shell, doors: &doors },
                    (None, Some(model)) => Occupant::Model(model),
                    (None, None) => Occupant::Nothing,
                };
                let streets = self.street_edges.get_or_init(|| block::street_edges(input, block));
                let (rank, _) = block::ranks(self.entry.gives_way());
                let context = BlockContext {
                    key: input.seed.key(),
                    design,
                    library: &input.library,
                    streets,
                    ground,
                    rivals: &self.rivals,
                    rank,
                };
                let land = parcel.land.as_ref()?;
                let mut outdoors = garden::of_lot(parcel.id.as_ref()?, land, occupant, &context, lod);
                // Kerbs between lots are never seen, and on a terrain they would have more faces than the house.
                let is_level = outdoors.surfaces.iter().all(|surface| surface.level == 0.0);
                if !ground.is_flat() && is_level && !self.rivals.any_near(Frame::at(Point::ZERO), land.shape.bounds()) {
                    let edges = block
                        .inset_outline
                        .iter()
                        .flat_map(|it| it.holes.iter().chain([&it.polygon]))
                        .flat_map(|it| ring::edges(it));
                    let near = edges
                        .filter(|edge| boxes::meet(boxes::grown(bounds([edge.a, edge.b]), 1.0), land.shape.bounds()));
                    outdoors.kerb_lines = Some(near.map(|edge| edge.map(|end| outdoors.frame.to_local(end))).collect());
                }
                Some(outdoors)
            }
            _ => None,
        }
    }

    /// That of a house of a row. `outer_doors` is told whether they are needed even from afar.
    fn front_garden(&self, parcel: &Parcel, outer_doors: &dyn Fn(bool) -> Vec<Door>, lod: Lod) -> Option<Outdoors> {
        let Layout::Row(input, row) = &self.layout else { return None };
        let gardens = self.front_gardens.get_or_init(|| row::FrontGardens::of(input, row));
        let id = parcel.id.as_ref()?;
        let (_, land) = gardens.lots.iter().enumerate().find(|(index, _)| house_id(*index) == *id)?;
        let land = land.as_ref()?;
        let theme = input.theme();
        let shell = parcel.building.as_ref().map(|building| &building.shell);
        let design = theme.garden_of(shell.map(|shell| shell.kind.name.as_str()));
        let doors = outer_doors(design.from_afar && lod == Lod::Far);
        let context = BlockContext {
            key: input.seed.key(),
            design,
            library: &input.library,
            streets: &gardens.streets,
            ground: &self.entry.ground,
            rivals: &self.rivals,
            rank: Rank::Pavement,
        };
        let occupant = shell.map_or(Occupant::Nothing, |shell| Occupant::House { shell, doors: &doors });
        Some(garden::of_lot(id, land, occupant, &context, lod))
    }

    /// The walls that a scene dresses in its own way, as plain solids: a parcel's model or outside stair, or else
    /// infill and bricks.
    pub fn masonry(&self, parcel: Option<&Parcel>) -> Result<Outdoors> {
        let mut solids = Outdoors::new(Frame::at(self.entry.input.anchor().unwrap_or_default().round()), Part::Wall);
        let frame = solids.frame;
        match (parcel, &self.layout) {
            (Some(parcel), _) => {
                solids.walls.extend(parcel.model.iter().map(|model| masonry::of_model(model, frame)));
                solids.walls.extend(parcel.building.iter().flat_map(|it| masonry::of_outside_stair(&it.shell, frame)));
            }
            (None, Layout::BrickWall(input, wall)) => {
                let laid = wall.lay(input).map_err(|error| error.within(&self.entry.path))?;
                solids = Outdoors { frame: wall.frame, walls: masonry::of_bricks(&laid.bricks), ..solids };
            }
            (None, _) => {
                solids.walls.extend(self.infills().iter().flat_map(|infill| masonry::of_infill(infill, frame)))
            }
        }
        Ok(solids)
    }

    /// A lot, less what it gives up to other entries if it is a town's. It is in the document's coordinates.
    pub fn remains_of(&self, lot: &Polygon) -> Option<Vec<Polygon>> {
        if !self.entry.gives_way() || !neighbours::is_in_the_way(std::slice::from_ref(lot), &self.rivals) {
            return None;
        }
        let frame = Frame::at(lot.outer[0]);
        let left = self.rivals.leave(Rank::TownLots, frame, vec![frame.localised(lot)]);
        Some(left.iter().map(|piece| frame.placed(piece)).collect())
    }

    /// The stretches of one of a town's lines that were asked for. One on the ground stops at other entries' lots.
    pub fn stretches_of(&self, line: &[Point], is_on_ground: bool) -> Vec<Vec<Point>> {
        town::stretches(line, &self.entry, Some(&self.rivals).filter(|_| is_on_ground))
    }

    /// The caller's own data.
    pub fn extras(&self) -> Value {
        match self.entry.input {
            Input::Block(input) => input.extras.to_value(),
            Input::Building(input) => input.extras.to_value(),
            Input::Row(input) => input.extras.to_value(),
            Input::Sidewalk(input) => input.extras.to_value(),
            Input::BrickWall(input) => input.extras.to_value(),
            Input::Town(town) => town.extras.to_value(),
            Input::Land(_) => Value::Null,
        }
    }

    fn contest(&self) -> Contest<'_> {
        Contest { claims: &self.claims, rivals: &self.rivals }
    }
}

fn district_of<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    let Input::Block(BlockInput { id: Some(id), .. }) = entry.input else { return None };
    Some(&entry.town?.districts.iter().find(|district| district.blocks.contains(id))?.name)
}
