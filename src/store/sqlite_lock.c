// The lock is on one byte. An flock will not do: on NFS and SMB that locks all of the file's bytes,
// SQLite's among them. But earlier versions hold and heed only an flock, and must be kept out too.
#include "store/sqlite_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

// Beyond any journal's end, since on SMB a locked byte cannot be read.
#define SERVERS_BYTE ((off_t)1 << (sizeof(off_t) * 8 - 2) | 1024)

bool sqlite_lock_take(SqliteLock *lock, const char *path) {
    lock->for_flock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock->for_flock < 0)
        return false;
    struct flock byte = {.l_type = F_WRLCK, .l_start = SERVERS_BYTE, .l_len = 1};
    if (flock(lock->for_flock, LOCK_SH | LOCK_NB) != 0 || flock(lock->for_flock, LOCK_UN) != 0 ||
        fcntl(lock->descriptor, F_OFD_SETLK, &byte) != 0) {
        errno = errno == EACCES ? EWOULDBLOCK : errno;
        return false;
    }
    // Wherever this would collide with SQLite, it collides with our byte first and is not granted.
    flock(lock->for_flock, LOCK_SH | LOCK_NB);
    return true;
}

void sqlite_lock_release(SqliteLock *lock) {
    if (lock->descriptor >= 0)
        close(lock->descriptor);
    if (lock->for_flock >= 0)
        close(lock->for_flock);
}
