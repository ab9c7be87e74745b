#include "inspector/Inspector.h"

#include "view/UserGUI.h"

#include <memory>

namespace ufo {

UserGUI::UserGUI(Canvas& canvas, Speaker& speaker, ObjectPoolManager& pools, const Strings& strings,
                 IAppAction& app)
    : m_ownGui(std::make_unique<Gui>(canvas, strings)),
      m_ownInspector(std::make_unique<Inspector>(pools)), m_app(app), m_gui(*m_ownGui),
      m_pools(pools), m_game(pools, speaker), m_inspector(m_ownInspector.get())
{}

} // namespace ufo
