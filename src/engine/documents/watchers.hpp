#pragma once

#include <map>
#include <string>

#include "base/executor.hpp"
#include "store/tables/document.hpp"

namespace sudte::engine {

// Tells the requests that wait on a document what this node has committed.
class DocumentWatchers {
 public:
  // Holds the latest version heard of, for as long as it exists.
  class Watch {
   public:
    Watch(DocumentWatchers& watchers, Executor& executor, store::Document document)
        : watchers_(watchers),
          document_(std::move(document)),
          changed_(executor),
          entry_(watchers.watches_.emplace(document_.id, this)) {}
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() { watchers_.watches_.erase(entry_); }

    const store::Document& document() const { return document_; }
    store::Document take() && { return std::move(document_); }
    Task<> changed(Duration at_most) { return changed_.wait_at_most(at_most); }

    void update(const store::Document& document) {
      if (document.version <= document_.version) return;
      document_ = document;
      changed_.notify();
    }

   private:
    DocumentWatchers& watchers_;
    store::Document document_;
    Signal changed_;
    std::multimap<DocumentId, Watch*>::iterator entry_;
  };

  void publish(const store::Document& document) {
    const auto [first, end] = watches_.equal_range(document.id);
    for (auto entry = first; entry != end; ++entry) entry->second->update(document);
  }

 private:
  std::multimap<DocumentId, Watch*> watches_;
};

}  // namespace sudte::engine
