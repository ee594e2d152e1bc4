//! Gives each lot the house of its address, which depends on no earlier generation but for its locks.

use std::collections::BTreeMap;

use super::{Kept, Resident};

/// The houses of a block, by their addresses.
pub type Directory = BTreeMap<u32, Resident>;

impl Kept {
    /// The houses that stand, without their locks, once `assign` has placed them on plots with these addresses.
    pub fn directory(&self, addresses: &[Option<u32>]) -> Directory {
        let unlocked = |index: usize| Resident { lock: None, claim: None, ..self.residents[index].clone() };
        addresses.iter().zip(&self.housed).filter_map(|(&address, &home)| Some((address?, unlocked(home?)))).collect()
    }

    /// Forgets all but the locked houses. Each other plot is to have the `known` house of its address, or a new one.
    pub fn go_by_address(&mut self, addresses: &[Option<u32>], mut known: Directory) {
        self.residents.retain(|resident| resident.claim.is_some());
        let last_id = known.values().map(|resident| resident.id).max().unwrap_or(0);
        let mut house = |address: u32| known.remove(&address).unwrap_or_else(|| self.newcomer(last_id + address));
        self.addressed = Some(addresses.iter().map(|address| address.map(&mut house)).collect());
    }
}

/// Fills the empty entries of `housed` from `houses`. So far `residents` holds only the locked ones.
pub fn move_in(houses: &[Option<Resident>], residents: &mut Vec<Resident>, housed: &mut [Option<usize>]) {
    let mut ids: Vec<Option<u32>> = housed.iter().map(|home| home.map(|index| residents[index].id)).collect();
    let mut locked_on: BTreeMap<u32, Option<usize>> = residents.iter().map(|each| (each.id, None)).collect();
    locked_on.extend(ids.iter().enumerate().filter_map(|(plot, &id)| Some((id?, Some(plot)))));
    for (plot, id) in ids.iter_mut().enumerate().filter(|(_, id)| id.is_none()) {
        // A house that is locked elsewhere must not stand twice, so the one that it displaced there stands here.
        let mut house = houses[plot].as_ref();
        while let Some(other) = house.and_then(|house| locked_on.get(&house.id)) {
            house = other.and_then(|other| houses[other].as_ref());
        }
        *id = house.map(|house| house.id);
        residents.extend(house.cloned());
    }
    let by_id: BTreeMap<u32, Resident> = residents.drain(..).map(|resident| (resident.id, resident)).collect();
    residents.extend(by_id.into_values());
    for (home, id) in housed.iter_mut().zip(ids) {
        *home = id.and_then(|id| residents.binary_search_by_key(&id, |resident| resident.id).ok());
    }
}
