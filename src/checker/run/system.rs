//! What Windows and macOS tell of other processes.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::limits::Usage;

pub(super) fn usage(processes: &[u32]) -> Option<Usage> {
    let (ids, mut system): (Vec<Pid>, _) =
        (processes.iter().copied().map(Pid::from_u32).collect(), System::new().ok()?);
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&ids),
        true,
        ProcessRefreshKind::nothing().with_cpu().with_memory(),
    );
    let each = ids
        .iter()
        .filter_map(|id| system.process(*id))
        .map(|process| (process.accumulated_cpu_time(), process.memory()));
    let (milliseconds, memory) = each.reduce(|sum, it| (sum.0 + it.0, sum.1 + it.1))?;
    Some(Usage { cpu: Some(Duration::from_millis(milliseconds)), memory, tasks: 0 })
}
