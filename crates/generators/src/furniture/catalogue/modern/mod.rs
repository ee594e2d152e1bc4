//! The furniture of today.

mod bathroom;
mod bedroom;
mod kitchen;
mod lounge;
mod office;
mod parking;
mod school;
mod services;
mod shapes;
mod shop;
mod tables;

pub use self::{
    bathroom::*, bedroom::*, kitchen::*, lounge::*, office::*, parking::*, school::*, services::*, shop::*, tables::*,
};
use crate::furniture::Model;

pub(in crate::furniture) const FILES: [&[Model]; 10] = [
    lounge::MODELS,
    kitchen::MODELS,
    tables::MODELS,
    bedroom::MODELS,
    bathroom::MODELS,
    office::MODELS,
    shop::MODELS,
    school::MODELS,
    services::MODELS,
    parking::MODELS,
];
