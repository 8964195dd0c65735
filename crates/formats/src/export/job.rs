//! An export as one numbered list of jobs.

use super::content::{File, Piece};

/// A pinned map, ready to be written. Its jobs may run on any thread or worker, in any order.
pub struct Export {
    pub files: Vec<File>,
    /// What the user should know about the files.
    pub notices: Vec<String>,
    /// For each file, the number of the first job after it.
    job_ends: Vec<usize>,
}

impl Export {
    pub fn new(files: Vec<File>, notices: Vec<String>) -> Self {
        let running_total = |total: &mut usize, file: &File| {
            *total += file.content.job_count();
            Some(*total)
        };
        let job_ends = files.iter().scan(0, running_total).collect();
        Self { files, notices, job_ends }
    }

    pub fn job_count(&self) -> usize {
        self.job_ends.last().copied().unwrap_or(0)
    }

    pub fn run(&self, job: usize) -> Piece {
        let file = self.job_ends.partition_point(|&end| end <= job);
        let content = &self.files[file].content;
        content.run(job + content.job_count() - self.job_ends[file])
    }
}
