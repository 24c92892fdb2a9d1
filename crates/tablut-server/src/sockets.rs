//! The limits on open WebSockets.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Options, guards::Address, refusal::Refusal};

pub struct Sockets {
    most: u32,
    most_per_address: u32,
    /// In all, and for each address.
    open: Mutex<(u32, HashMap<Address, u32>)>,
}

/// Counts one socket until it is dropped.
pub struct Permit(Arc<Sockets>, Address);

impl Sockets {
    pub fn new(options: &Options) -> Arc<Self> {
        let (most, most_per_address) = (options.sockets, options.sockets_per_address());
        Self { most, most_per_address, open: Mutex::default() }.into()
    }

    fn open(&self) -> MutexGuard<'_, (u32, HashMap<Address, u32>)> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(self: &Arc<Self>, address: Address) -> Result<Permit, Refusal> {
        let (all, by_address) = &mut *self.open();
        if *all >= self.most {
            return Err(Refusal::unavailable("busy", "the server has no room for another socket"));
        }
        if by_address.get(&address).copied().unwrap_or(0) >= self.most_per_address {
            let message = format!("an address has at most {} sockets", self.most_per_address);
            return Err(Refusal::rate_limited(message).retry_after(5));
        }
        *all += 1;
        *by_address.entry(address).or_default() += 1;
        Ok(Permit(self.clone(), address))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (all, by_address) = &mut *self.0.open();
        *all -= 1;
        if let Some(rest @ 1..) = by_address.remove(&self.1).map(|count| count - 1) {
            by_address.insert(self.1, rest);
        }
    }
}
