#include "tests/support/loopback_server.h"

#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <future>

namespace ductus {
namespace {

constexpr int serverPollMs = 10;

void converse(QTcpSocket& client, const std::atomic<bool>& stopping,
              const std::function<LoopbackServer::Answer(const QString&)>& answerTo)
{
    const auto isOpen = [&] { return !stopping && client.state() == QAbstractSocket::ConnectedState; };
    QByteArray request;
    while (!request.contains("\r\n\r\n")) {
        if (!isOpen())
            return;
        client.waitForReadyRead(serverPollMs);
        request += client.readAll();
    }
    const LoopbackServer::Answer answer = answerTo(request.split(' ').value(1));
    client.write(answer.bytes);
    while (isOpen() && (client.bytesToWrite() > 0 || answer.ending != LoopbackServer::Answer::Close)) {
        if (client.bytesToWrite() > 0)
            client.waitForBytesWritten(serverPollMs);
        else if (answer.ending == LoopbackServer::Answer::NeverEnd)
            client.write(QByteArray(4096, 'x'));
        else
            client.waitForReadyRead(serverPollMs);
    }
}

} // namespace

LoopbackServer::Answer LoopbackServer::answer(const QByteArray& body, int status)
{
    return {"HTTP/1.1 " + QByteArray::number(status) + " Status\r\nConnection: close\r\nContent-Length: " +
            QByteArray::number(body.size()) + "\r\n\r\n" + body};
}

LoopbackServer::Answer LoopbackServer::redirectTo(const QByteArray& location)
{
    return {"HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: " + location +
            "\r\nContent-Length: 5\r\n\r\nMoved"};
}

LoopbackServer::LoopbackServer()
{
    const auto port = std::make_shared<std::promise<quint16>>();
    std::future<quint16> listening = port->get_future();
    m_thread.reset(QThread::create([this, port] {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port->set_value(server.serverPort());
        while (!m_stopping && server.isListening()) {
            server.waitForNewConnection(serverPollMs);
            if (const std::unique_ptr<QTcpSocket> client{server.nextPendingConnection()})
                converse(*client, m_stopping, [this](const QString& path) { return answerTo(path); });
        }
    }));
    m_thread->start();
    m_port = listening.get();
}

LoopbackServer::~LoopbackServer()
{
    m_stopping = true;
    m_thread->wait();
}

QString LoopbackServer::address() const
{
    return "http://127.0.0.1:" + QString::number(m_port);
}

void LoopbackServer::serve(const QString& path, const Answer& answer)
{
    const std::scoped_lock lock(m_mutex);
    m_answers[path] = answer;
}

QStringList LoopbackServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

LoopbackServer::Answer LoopbackServer::answerTo(const QString& path)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.append(path);
    return m_answers.value(path, answer("There is nothing at this address.", 404));
}

} // namespace ductus
