//! Typed calls to an actor, which a panic cannot leave dead or unanswered.

use std::panic::{AssertUnwindSafe, catch_unwind};

use actix::{Actor, Addr};

use crate::model::{Error, Result};

pub(crate) struct Handle<A: Actor>(pub(super) Addr<A>);

impl<A: Actor> Clone for Handle<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// actix never restarts an actor that panics, so the panic must stop here.
pub(super) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Error::panicked())
}

/// Makes each listed method of an actor a message, and an async method of the same name on its `Handle`.
macro_rules! messages {
    ($actor:ty: $($message:ident = $method:ident($($argument:ident: $type:ty),*) -> $reply:ty;)+) => {$(
        pub(super) struct $message {
            $(pub $argument: $type,)*
        }

        impl actix::Message for $message {
            type Result = $crate::model::Result<$reply>;
        }

        impl actix::Handler<$message> for $actor {
            type Result = $crate::model::Result<$reply>;

            fn handle(&mut self, $message { $($argument),* }: $message, _: &mut Self::Context) -> Self::Result {
                super::handle::guarded(|| self.$method($($argument),*))
            }
        }

        impl super::handle::Handle<$actor> {
            pub(crate) async fn $method(&self, $($argument: $type),*) -> $crate::model::Result<$reply> {
                self.0.send($message { $($argument),* }).await.map_err($crate::model::Error::fault)?
            }
        }
    )+};
}

pub(super) use messages;
