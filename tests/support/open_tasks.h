#pragma once

#include "tests/support/temp_folder.h"

namespace ductus {

/// Writes a corpus in PAN 2011 format into `mail`, with the tasks MailTest+ (four known authors with three
/// messages each, and two outsiders with two) and Verify1Test+ (three messages by vera, and four by others).
void writeOpenMailbox(const TempFolder& folder);

} // namespace ductus
