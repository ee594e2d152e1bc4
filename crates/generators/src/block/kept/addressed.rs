//! Gives each lot the house of its address, which depends on no earlier generation but for its locks.

use std::collections::BTreeMap;

use super::{Kept, Record};

/// The houses of a block, by their addresses.
pub type AddressBook = BTreeMap<u32, Record>;

impl Kept {
    /// The houses that stand, without their locks, once `assign` has placed them on plots with these addresses.
    pub fn address_book(&self, addresses: &[Option<u32>]) -> AddressBook {
        let unlocked = |index: usize| Record { lock: None, locked_at: None, ..self.records[index].clone() };
        addresses.iter().zip(&self.assigned).filter_map(|(&address, &slot)| Some((address?, unlocked(slot?)))).collect()
    }

    /// Forgets all but the locked houses. Each other plot is to have the `known` house of its address, or a new one.
    pub fn go_by_address(&mut self, addresses: &[Option<u32>], mut known: AddressBook) {
        self.records.retain(|record| record.locked_at.is_some());
        let last_id = known.values().map(|record| record.id).max().unwrap_or(0);
        let mut house = |address: u32| known.remove(&address).unwrap_or_else(|| self.new_record(last_id + address));
        self.addressed = Some(addresses.iter().map(|address| address.map(&mut house)).collect());
    }
}

/// Fills the empty entries of `assigned` from `houses`. So far `records` holds only the locked ones.
pub fn assign(houses: &[Option<Record>], records: &mut Vec<Record>, assigned: &mut [Option<usize>]) {
    let mut ids: Vec<Option<u32>> = assigned.iter().map(|slot| slot.map(|index| records[index].id)).collect();
    let mut locked_on: BTreeMap<u32, Option<usize>> = records.iter().map(|each| (each.id, None)).collect();
    locked_on.extend(ids.iter().enumerate().filter_map(|(plot, &id)| Some((id?, Some(plot)))));
    for (plot, id) in ids.iter_mut().enumerate().filter(|(_, id)| id.is_none()) {
        // A house that is locked elsewhere must not stand twice, so the one that it displaced there stands here.
        let mut house = houses[plot].as_ref();
        while let Some(other) = house.and_then(|house| locked_on.get(&house.id)) {
            house = other.and_then(|other| houses[other].as_ref());
        }
        *id = house.map(|house| house.id);
        records.extend(house.cloned());
    }
    let by_id: BTreeMap<u32, Record> = records.drain(..).map(|record| (record.id, record)).collect();
    records.extend(by_id.into_values());
    for (slot, id) in assigned.iter_mut().zip(ids) {
        *slot = id.and_then(|id| records.binary_search_by_key(&id, |record| record.id).ok());
    }
}
