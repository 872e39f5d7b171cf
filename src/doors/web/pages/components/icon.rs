//! Line icons on a 20 by 20 grid. They decorate: words always go with them.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Back,
    Chart,
    Check,
    Chevron,
    Clock,
    Cross,
    Flask,
    Globe,
    Inbox,
    People,
    Person,
    Plus,
    Search,
    Shield,
    Sliders,
    Up,
    Voice,
    Warning,
}

impl Render for Icon {
    fn render(&self) -> Markup {
        let outline = match self {
            Self::Back => "M12 5l-5 5 5 5",
            Self::Check => "M4.5 10.5l3.5 3.5 7.5-8",
            Self::Chevron => "M6 8l4 4 4-4",
            Self::Clock => "M10 3a7 7 0 100 14 7 7 0 000-14zM10 6.5V10l2.5 1.5",
            Self::Cross => "M6 6l8 8M14 6l-8 8",
            Self::Flask => {
                "M7.5 3h5M8.5 3v5L4 15.5a1 1 0 00.9 1.5h10.2a1 1 0 00.9-1.5L11.5 8V3M6 12.5h8"
            }
            Self::Globe => {
                "M10 3a7 7 0 100 14 7 7 0 000-14zM3 10h14M10 3c-3.5 4-3.5 10 0 14M10 3c3.5 4 3.5 10 0 14"
            }
            Self::Inbox => "M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4",
            Self::People => {
                "M7.5 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM2.5 16c.5-5 9.5-5 10 0\
                 M13 4.7a2.5 2.5 0 010 4.6M14.5 12.3c1.7.5 2.8 1.7 3 3.7"
            }
            Self::Person => "M10 3.5a3 3 0 100 6 3 3 0 000-6zM4 17c.5-6 11.5-6 12 0",
            Self::Plus => "M10 4.5v11M4.5 10h11",
            Self::Search => "M9 3.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM13 13l4 4",
            Self::Shield => "M10 3l6 2v5c0 3.5-2.5 6-6 7-3.5-1-6-3.5-6-7V5zM7.5 10l2 2 3-4",
            Self::Chart => "M3.5 3.5v13h13M6.5 12.5l3-4 2.5 2 4-5.5",
            Self::Sliders => {
                "M3 6.5h7M14 6.5h3M3 13.5h3M10 13.5h7M12 4.5a2 2 0 100 4 2 2 0 000-4zM8 11.5a2 2 0 100 4 2 2 0 000-4z"
            }
            Self::Up => "M10 15V5M6 9l4-4 4 4",
            Self::Voice => "M3.5 8.5v3M6.75 5.5v9M10 3v14M13.25 6.5v7M16.5 8.5v3",
            Self::Warning => "M10 3.5l7.5 13h-15zM10 8.5V12M10 14.2v.1",
        };
        html! { svg.icon viewBox="0 0 20 20" aria-hidden="true" { path d=(outline) {} } }
    }
}
