#pragma once

#include <QStringList>

#include <vector>

namespace ductus {

/// How raw mail becomes documents. Other formats pay no heed to it.
struct MailOptions {
    /// Each list holds the addresses of one author, who goes by the first of them.
    std::vector<QStringList> mergedAddresses;
    /// Leaves out quoted and forwarded text, which is not the sender's.
    bool ownTextOnly = false;
    /// Writes <NAME/> and <EMAIL/> for the names and addresses that can be recognised, which is not all.
    bool redact = false;

    bool operator==(const MailOptions&) const = default;
};

} // namespace ductus
