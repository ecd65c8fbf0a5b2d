//! What Descent's rules report to the view.

use super::super::event::Event;
use super::super::inventory::RelicKind;
use super::super::reward::Reward;
use super::wares::Ware;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every event is the large kind")]
pub enum DescentEvent {
    Crawl(Event),
    FloorReached,
    /// A fight's reward, or the one that comes before the last.
    Rewarded(Reward),
    ChoiceOpened,
    CursorMoved,
    /// The card costs too much, or is locked.
    Refused,
    Took {
        seat: usize,
        ware: Ware,
    },
    Fused {
        seat: usize,
        relic: RelicKind,
    },
    Won,
    EndingSkipped,
}
