#pragma once

#include "core/study/database.h"

#include <QLockFile>

namespace ductus {

/// Held while a study's file is created or replaced, so that processes take turns.
class CreationLock {
public:
    CreationLock(const QString& path, const Job& job);

private:
    QLockFile m_file;
};

/// Has `fill` write a new database, and puts that in the place of whatever is at `path`, in one step. The
/// caller holds the CreationLock.
void createStudyFile(const QString& path, const std::function<void(const Database&)>& fill);

} // namespace ductus
