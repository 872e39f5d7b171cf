//! One page of a long list.

use maud::{Markup, html};

use super::visit::Visit;

pub(crate) struct Pager<'a> {
    visit: &'a Visit,
    /// The query field that holds the page's number, so that a page can have several lists.
    field: &'static str,
    pub size: usize,
    number: usize,
}

impl<'a> Pager<'a> {
    pub(crate) fn new(visit: &'a Visit, field: &'static str, size: usize) -> Self {
        let number = visit
            .query
            .parsed::<u16>(field)
            .map_or(1, usize::from)
            .max(1);
        Self {
            visit,
            field,
            size,
            number,
        }
    }

    /// Settling the last item of the last page must not leave an empty one.
    pub(crate) fn within(self, total: usize) -> Self {
        Self {
            number: self.number.min(self.last(total)),
            ..self
        }
    }

    fn last(&self, total: usize) -> usize {
        total.div_ceil(self.size).max(1)
    }

    pub(crate) fn offset(&self) -> usize {
        (self.number - 1) * self.size
    }

    pub(crate) fn of<'b, T>(&self, all: &'b [T]) -> impl Iterator<Item = &'b T> + use<'b, T> {
        all.iter().skip(self.offset()).take(self.size)
    }

    pub(crate) fn links(&self, total: usize) -> Markup {
        let (common, last) = (self.visit.common, self.last(total));
        let to = |number: usize| self.visit.here_with(&[(self.field, &number.to_string())]);
        html! {
            @if last > 1 || self.number > 1 {
                div.pager {
                    span {
                        @if self.number <= last {
                            (self.offset() + 1) "–" (total.min(self.offset() + self.size)) " " (common.of) " " (total)
                        }
                    }
                    @if self.number > 1 {
                        a.button rel="prev" href=(to(last.min(self.number - 1))) { (common.previous) }
                    }
                    @if self.number < last { a.button rel="next" href=(to(self.number + 1)) { (common.next) } }
                }
            }
        }
    }
}
