//! Forms that come back as they were typed. A field bears its operation's argument name, which places the refusal.

use std::collections::BTreeSet;
use std::fmt::Display;

use maud::{Markup, Render, html};

use super::icon::Icon;
use super::picker::{Choices, options};
use super::visit::Visit;
use super::voice_parts::group_title;
use crate::doors::web::pages::words::Named;
use crate::model::fill;
use crate::rules::world::RecordKind;

const SUGGESTED: usize = 40;

pub(crate) struct Form<'a> {
    visit: &'a Visit,
    id: String,
    hidden: Vec<(&'static str, String)>,
    /// Where its fields are posted as they are typed, for a preview.
    preview: Option<String>,
    is_open: bool,
}

impl Visit {
    pub(crate) fn form(&self, action: &str) -> Form<'_> {
        Form {
            visit: self,
            id: action.to_owned(),
            hidden: vec![("do", action.to_owned())],
            preview: None,
            is_open: false,
        }
    }

    /// One of several forms with the same action.
    pub(crate) fn form_for(&self, action: &str, record: impl Display) -> Form<'_> {
        self.form(action)
            .renamed(format!("{action}-{record}"))
            .with("record", record)
    }
}

impl<'a> Form<'a> {
    pub(crate) fn renamed(self, id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// For a folded form that a link leads to.
    pub(crate) fn open_if(self, is_open: bool) -> Self {
        Self { is_open, ..self }
    }

    pub(crate) fn previewed_at(self, path: &str) -> Self {
        Self {
            preview: Some(self.visit.link(path)),
            ..self
        }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.hidden.push((name, value.to_string()));
        self
    }

    /// Carries the record's version, for [`Visit::unchanged`]. A form that comes back keeps the one that it had,
    /// unless it has just said that the record changed.
    pub(crate) fn guarding(self, kind: RecordKind, id: impl Into<u64>) -> Self {
        let was_told = self
            .visit
            .refusal
            .get()
            .is_some_and(|refusal| refusal.argument == "version");
        let kept = self
            .visit
            .posted
            .parsed::<u64>("version")
            .ok()
            .filter(|_| self.was_posted() && !was_told);
        let version = kept.unwrap_or_else(|| self.visit.context.version(kind, id));
        self.with("version", version)
    }

    pub(crate) fn was_posted(&self) -> bool {
        self.visit.posted.get("form") == self.id
    }

    /// The refusal, if it is this form's, is about that argument or any, and has not been shown.
    fn take_refusal(&self, argument: Option<&str>) -> Option<&'a str> {
        let refusal = self.visit.refusal.get().filter(|_| self.was_posted())?;
        let fits = argument.is_none_or(|argument| argument == refusal.argument);
        (fits && !refusal.is_shown.replace(true)).then_some(refusal.message.as_str())
    }

    pub(crate) fn field(&self, name: &'static str, label: &'a str) -> Field<'a> {
        let typed = self.was_posted().then(|| self.visit.posted.text(name));
        Field {
            visit: self.visit,
            id: format!("{}-{name}", self.id),
            name,
            label,
            is_typed: typed.is_some(),
            value: typed.unwrap_or_default(),
            hint: None,
            example: None,
            is_required: false,
            error: self.take_refusal(Some(name)),
        }
    }

    pub(crate) fn checkbox(&self, name: &str, label: &str, is_checked: bool) -> Markup {
        self.tick("checkbox", name, "on", label, is_checked)
    }

    /// A checkbox or a radio button.
    pub(crate) fn tick(
        &self,
        kind: &str,
        name: &str,
        value: &str,
        label: &str,
        is_checked: bool,
    ) -> Markup {
        let is_checked = if self.was_posted() {
            self.visit.posted.all(name).contains(&value)
        } else {
            is_checked
        };
        html! { label.tick { input type=(kind) name=(name) value=(value) checked[is_checked]; span { (label) } } }
    }

    /// The refusal of an argument that has no field of its own.
    pub(crate) fn error(&self, argument: &str) -> Markup {
        html! { @if let Some(message) = self.take_refusal(Some(argument)) { (error(None, message)) } }
    }

    pub(crate) fn render(&self, body: Markup) -> Markup {
        let is_refused = self.was_posted()
            && (self.visit.refusal.get().is_some() || self.visit.confirmation.is_some());
        html! {
            form id=(self.id) method="post" action=(self.visit.here()) data-refused[is_refused] data-preview=[&self.preview] {
                input type="hidden" name="csrf" value=(self.visit.site.csrf);
                input type="hidden" name="form" value=(self.id);
                @for (name, value) in &self.hidden { input type="hidden" name=(name) value=(value); }
                @if let Some(message) = self.take_refusal(None) { (error(None, message)) }
                (body)
            }
        }
    }

    /// Behind a button, until it is wanted or has something to say.
    pub(crate) fn folded(&self, summary: impl Render, body: Markup) -> Markup {
        html! {
            details.fold id={ (self.id) "-fold" } open[self.is_open || self.was_posted()] {
                summary { (summary) }
                (self.render(body))
            }
        }
    }

    pub(crate) fn folded_to_add(&self, summary: &str, body: Markup) -> Markup {
        self.folded(html! { (Icon::Plus) (summary) }, body)
    }

    /// A form that is one icon.
    pub(crate) fn icon_button(&self, icon: Icon, label: &str) -> Markup {
        self.render(html! { button.plain.square aria-label=(label) title=(label) { (icon) } })
    }
}

fn error(id: Option<&str>, message: &str) -> Markup {
    html! { p.error id=[id] role="alert" { (Icon::Warning) span { (message) } } }
}

pub(crate) struct Field<'a> {
    visit: &'a Visit,
    id: String,
    name: &'static str,
    label: &'a str,
    value: String,
    is_typed: bool,
    hint: Option<&'a str>,
    example: Option<&'a str>,
    is_required: bool,
    error: Option<&'a str>,
}

impl<'a> Field<'a> {
    /// What is stored; what was typed comes first.
    pub(crate) fn value(self, stored: impl Display) -> Self {
        if self.is_typed {
            self
        } else {
            Self {
                value: stored.to_string(),
                ..self
            }
        }
    }

    pub(crate) fn maybe(self, stored: Option<impl Display>) -> Self {
        self.value(stored.map(|stored| stored.to_string()).unwrap_or_default())
    }

    pub(crate) fn hint(self, hint: &'a str) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    pub(crate) fn example(self, example: &'a str) -> Self {
        Self {
            example: Some(example),
            ..self
        }
    }

    pub(crate) fn required(self) -> Self {
        Self {
            is_required: true,
            ..self
        }
    }

    fn note_id(&self) -> Option<String> {
        self.error
            .or(self.hint)
            .map(|_| format!("{}-note", self.id))
    }

    fn invalid(&self) -> Option<&'static str> {
        self.error.map(|_| "true")
    }

    fn around(&self, control: Markup) -> Markup {
        html! {
            div.field {
                label for=(self.id) { (self.label) }
                (control)
                @if let Some(message) = self.error {
                    (error(self.note_id().as_deref(), message))
                } @else if let Some(hint) = self.hint {
                    p.hint id=[self.note_id()] { (hint) }
                }
            }
        }
    }

    pub(crate) fn line(self) -> Markup {
        self.suggesting(&BTreeSet::new())
    }

    pub(crate) fn suggesting(self, values: &BTreeSet<&str>) -> Markup {
        let list = (!values.is_empty()).then(|| format!("{}-list", self.id));
        self.around(html! {
            input type="text" id=(self.id) name=(self.name) value=(self.value) placeholder=[self.example]
                autocomplete="off" list=[&list] required[self.is_required] aria-invalid=[self.invalid()]
                aria-describedby=[self.note_id()];
            @if let Some(list) = &list {
                datalist id=(list) { @for value in values.iter().take(SUGGESTED) { option value=(value) {} } }
            }
        })
    }

    fn textarea(&self, rows: u8) -> Markup {
        html! {
            textarea id=(self.id) name=(self.name) rows=(rows) placeholder=[self.example] required[self.is_required]
                aria-invalid=[self.invalid()] aria-describedby=[self.note_id()] {
                // Parsers drop one line break here, which must not be the text's own.
                "\n" (self.value)
            }
        }
    }

    pub(crate) fn area(self, rows: u8) -> Markup {
        self.around(self.textarea(rows))
    }

    /// With a marked copy of the text, which the style sheet lays behind it.
    pub(crate) fn area_over(self, rows: u8, marked: Markup) -> Markup {
        self.around(html! { div.overlay { (self.textarea(rows)) div.marked aria-hidden="true" { (marked) } } })
    }

    fn select_of(&self, blank: Option<&str>, options: Markup) -> Markup {
        html! {
            select id=(self.id) name=(self.name) required[self.is_required] aria-invalid=[self.invalid()]
                aria-describedby=[self.note_id()] {
                @if let Some(blank) = blank { option value="" { (blank) } }
                (options)
            }
        }
    }

    pub(crate) fn select<T: Named + Display>(self, blank: Option<&str>, values: &[T]) -> Markup {
        let pairs: Vec<_> = values
            .iter()
            .map(|value| (value.to_string(), value.name(self.visit.locale).to_owned()))
            .collect();
        self.select_among(blank, &pairs)
    }

    /// Each pair is a value and its label.
    pub(crate) fn select_among(self, blank: Option<&str>, pairs: &[(String, String)]) -> Markup {
        self.around(self.select_of(blank, options(pairs, &self.value)))
    }

    /// A choice among records. Where there are too many to list, a search narrows the list; it is never the value.
    pub(crate) fn picker(self, blank: &str, choices: &Choices) -> Markup {
        let (visit, search) = (self.visit, choices.source.search_field());
        let mut listed = choices.listed.clone();
        let is_beyond_list =
            !self.value.is_empty() && listed.iter().all(|(value, _)| *value != self.value);
        if is_beyond_list && choices.source.lists_groups() {
            listed.insert(0, (self.value.clone(), group_title(visit, &self.value)));
        }
        self.around(html! {
            div.picker {
                (self.select_of(Some(blank), options(&listed, &self.value)))
                @if choices.is_searchable {
                    input type="search" name=(search) value=(visit.posted.get(&search)) autocomplete="off"
                        placeholder=(visit.common.search_list) aria-label=(fill(visit.common.search_in, self.label))
                        data-choices=(visit.link(format!("/choices/{}", choices.source))) data-without=(choices.left_out.join("\n"));
                    p.hint role="status" data-unmatched=(visit.common.no_match) data-unchosen=(visit.common.choose_match) {}
                    noscript { button name="look" value="on" formnovalidate { (visit.common.search) } }
                }
            }
        })
    }
}
