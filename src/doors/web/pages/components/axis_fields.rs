//! The fields in which a form takes an occasion.

use super::form::Form;
use super::picker::Source;
use super::visit::Visit;
use crate::doors::web::pages::words::Named;
use crate::model::{Act, Axis, Direction, Language, Result};
use crate::ops::arguments::AxisArguments;
use crate::ops::registers::ListRegisters;
use crate::ops::views::RegisterView;
use maud::{Markup, html};
use std::collections::BTreeSet;

/// The axes of a posted form. A blank one is unbound.
pub(crate) fn posted_axes(visit: &Visit) -> AxisArguments {
    let axis = |axis: Axis| Some(visit.posted.text(axis.as_str()));
    AxisArguments {
        direction: axis(Axis::Direction),
        audience: axis(Axis::Audience),
        act: axis(Axis::Act),
        language: axis(Axis::Language),
        situation: axis(Axis::Situation),
        model: axis(Axis::Model),
    }
}

/// The fields that [`posted_axes`] reads. Those that are typed suggest what registers already bind.
pub(crate) async fn axis_fields(
    visit: &Visit,
    form: &Form<'_>,
    axes: &[Axis],
    stored: &AxisArguments,
) -> Result<Markup> {
    let (common, contacts) = (visit.common, Source::Colleagues.choices(visit).await?);
    let registers = visit.run(ListRegisters {}).await?.registers;
    let in_use = |value: fn(&RegisterView) -> Option<&str>| {
        registers.iter().filter_map(value).collect::<BTreeSet<_>>()
    };
    let fields = axes.iter().map(|axis| {
        let label = if *axis == Axis::Path {
            common.file
        } else {
            axis.name(visit.locale)
        };
        let field = form.field(axis.as_str(), label);
        match axis {
            Axis::Audience => field
                .maybe(stored.audience.as_ref())
                .picker(common.anyone, &contacts),
            Axis::Act => field
                .maybe(stored.act.as_ref())
                .select(Some(common.any), Act::ALL),
            Axis::Direction => field
                .maybe(stored.direction.as_ref())
                .select(Some(common.any), Direction::ALL),
            Axis::Language => {
                let known = in_use(|register| register.language.as_ref().map(Language::as_str));
                field
                    .maybe(stored.language.as_ref())
                    .example(common.language_example)
                    .suggesting(&known)
            }
            Axis::Situation => {
                let known = in_use(|register| register.situation.as_deref());
                field
                    .maybe(stored.situation.as_ref())
                    .example(common.situation_example)
                    .suggesting(&known)
            }
            Axis::Path => field.example("docs/guide.md").line(),
            Axis::Model => {
                let known = in_use(|register| register.model.as_deref());
                field
                    .maybe(stored.model.as_ref())
                    .example(common.model_example)
                    .suggesting(&known)
            }
        }
    });
    Ok(html! { div.fields { @for field in fields { (field) } } })
}
