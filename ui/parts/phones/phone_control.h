#pragma once

#include "core/web/phone_server.h"
#include "ui/document/context.h"
#include "ui/parts/paper/invitation.h"
#include "ui/parts/platform/network_access.h"

namespace bingo::ui {

/// The open match's server, from the caller's press of Phones until they stop it or leave the match.
class PhoneControl : public QObject {
    Q_OBJECT

public:
    PhoneControl(const Context& context, NetworkAccess access);
    ~PhoneControl() override;

    /// The likeliest first, and this computer alone last.
    [[nodiscard]] std::vector<platform::Network> networks() const;

    /// These tell the user of any failure.
    void start(const platform::Network& network);
    void addPlaces(std::size_t players);
    void stop();
    /// Starts again if this computer was serving the match that has been opened.
    void resume();

    [[nodiscard]] bool isOn() const { return m_server != nullptr; }
    /// Nothing while it is off.
    [[nodiscard]] std::optional<Invitation> invitation() const;
    [[nodiscard]] QString linkOf(const SeatToken& token) const;
    [[nodiscard]] const web::Presence& presence() const { return m_presence; }
    /// "41 phones connected".
    [[nodiscard]] QString countOfPhones() const;
    /// Whether it is on, but only for this computer.
    [[nodiscard]] bool isOnlyHere() const { return m_isOnlyHere; }

    void revise(const std::function<void(Phones&)>& change);
    /// "Table 4", or "Book 4 (Table 4)".
    [[nodiscard]] QString nameOf(const SeatToken& token) const;
    void setStanding(const SeatToken& token, Seat::Standing standing);
    /// Asks for the new name of one who joined by name.
    void rename(const SeatToken& token);

signals:
    /// It has been switched on or off, or its invitation has changed.
    void changed();
    void presenceChanged();
    /// The caller wants the invitation before the room.
    void roomWanted();

private:
    [[nodiscard]] bool passFirewall();
    void listen(const platform::Network& network);
    void shutDown();
    void remember() const;
    void publish();
    void takeRequests();
    void fetchPresence();

    Context m_context;
    NetworkAccess m_access;
    std::unique_ptr<web::PhoneServer> m_server;
    bool m_isOnlyHere = false;
    std::optional<Invitation> m_invitation;
    web::Presence m_presence;
};

} // namespace bingo::ui
