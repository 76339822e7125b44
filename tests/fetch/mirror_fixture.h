#pragma once

#include "tests/support/loopback_server.h"
#include "tests/ui/window_fixture.h"

#include <QDir>

namespace ductus {

/// A window, and a server that DUCTUS_MIRROR names for as long as the test runs.
class MirrorFixture : public WindowFixture {
protected:
    MirrorFixture() { qputenv("DUCTUS_MIRROR", server.address().toUtf8()); }
    ~MirrorFixture() override
    {
        qputenv("DUCTUS_MIRROR", m_mirrorBefore);
        QDir(StudyDialogs::gxgFolder()).removeRecursively();
    }

    static constexpr const char* downloadButton = "Download and open GxG (6 MB)";
    LoopbackServer server;

private:
    QByteArray m_mirrorBefore = qgetenv("DUCTUS_MIRROR");
};

} // namespace ductus
