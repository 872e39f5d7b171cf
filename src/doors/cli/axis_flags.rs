//! The flags that name an occasion, which several commands share.

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::model::{Act, Direction};
use crate::ops::arguments::{AxisArguments, ProbeArguments};

#[derive(Args)]
#[command(next_help_heading = "Occasion")]
pub(crate) struct AxisFlags {
    /// Who reads it: a contact's name, alias or handle
    #[arg(long, value_name = "CONTACT")]
    to: Option<String>,
    /// What kind of text it is
    #[arg(long, value_parser = PossibleValuesParser::new(Act::ALL.iter().map(|act| act.as_str())))]
    act: Option<String>,
    /// Its language, such as fr
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// A situation, such as incident
    #[arg(long, value_name = "SLUG")]
    situation: Option<String>,
    /// Who writes to whom; usually follows from the act
    #[arg(long, value_parser = PossibleValuesParser::new(Direction::ALL.iter().map(|direction| direction.as_str())))]
    direction: Option<String>,
    /// The model that writes; in a rule, a pattern such as "claude-*"
    #[arg(long)]
    model: Option<String>,
}

#[derive(Args)]
pub(crate) struct ProbeFlags {
    #[command(flatten)]
    axes: AxisFlags,
    /// A file, from the root of the repository
    #[arg(long)]
    path: Option<String>,
}

impl From<ProbeFlags> for ProbeArguments {
    fn from(flags: ProbeFlags) -> Self {
        Self {
            axes: flags.axes.into(),
            path: flags.path,
        }
    }
}

impl From<AxisFlags> for AxisArguments {
    fn from(
        AxisFlags {
            to,
            act,
            lang,
            situation,
            direction,
            model,
        }: AxisFlags,
    ) -> Self {
        Self {
            direction,
            audience: to,
            act,
            language: lang,
            situation,
            model,
        }
    }
}
