//! The mouse over a forest: the wheel zooms, a drag pans, and a click picks a cell.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;

use super::{Camera, Viewport};
use crate::map::Position;
use crate::tui::keys::{Action, Way};

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Pointer {
    /// Where the button went down, and the view at that time.
    held: Option<(Point, Viewport)>,
    has_panned: bool,
}

impl Pointer {
    /// Returns the cell that was clicked, if this event ends a click.
    pub(in crate::tui) fn handle(
        &mut self,
        mouse: MouseEvent,
        camera: &mut Camera,
        view: &Viewport,
    ) -> Option<Position> {
        let point = Point::new(mouse.column, mouse.row);
        match (mouse.kind, self.held) {
            (MouseEventKind::ScrollUp, _) => camera.zoom(Way::On, view, Some(point)),
            (MouseEventKind::ScrollDown, _) => camera.zoom(Way::Back, view, Some(point)),
            (MouseEventKind::Down(_), _) => {
                *self = Self { held: view.rect.contains(point).then_some((point, *view)), has_panned: false }
            }
            (MouseEventKind::Drag(_), Some((from, then))) if view.is_zoomed() => {
                camera.drag(&then, from, point);
                self.has_panned = true;
            }
            (MouseEventKind::Up(button), Some(_)) => {
                self.held = None;
                return view.cell_at(point).filter(|_| !self.has_panned && button == MouseButton::Left);
            }
            _ => {}
        }
        None
    }
}

impl Camera {
    /// Carries out an action if it is one for the camera.
    pub(in crate::tui) fn act(&mut self, action: Action, view: &Viewport) {
        match action {
            Action::Zoom(way) => self.zoom(way, view, None),
            Action::Fit => *self = Self::fitted(),
            Action::Pan(direction) => self.pan(direction, view),
            Action::Follow => self.toggle_following(view),
            _ => {}
        }
    }
}
