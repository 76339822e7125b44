#pragma once

#include "core/corpus/building.h"
#include "core/formats/mail/mail_messages.h"

namespace ductus {

/// Writes <NAME/>, <EMAIL/>, <PHONE/> and <ADDRESS/> in texts and subjects. Names are those that the headers of
/// any message give, and those after a greeting or a title: many others remain.
void redactMessages(std::vector<MailMessage>& messages, const Job& job);

/// Numbers the authors, files, folders and ids, which name people too. Usual folders such as inbox keep
/// their names.
void numberIdentities(std::vector<Document>& documents);

/// Takes out the rest that names people: the source's name, and the paths and addresses in warnings.
void redactTraces(Corpus& corpus);

} // namespace ductus
