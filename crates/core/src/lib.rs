//! Turns an outline into a street.
