#pragma once

/// Singleton<T>::Instance() is the one T that the whole program shares.
template <typename T>
class Singleton {
public:
    static T& Instance() {
        static T instance; // Built by the first call, and kept until the program ends.
        return instance;
    }
};
