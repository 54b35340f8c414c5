// Preloaded into the game, this shows it the folder $PAD_FOLDER as /dev/input, and each pipe there as an Xbox 360 pad.
// It stands in for the kernel's uinput, which a test may not have.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *moved(const char *path, char *room) {
    if (strncmp(path, "/dev/input", 10) != 0) return path;
    snprintf(room, PATH_MAX, "%s%s", getenv("PAD_FOLDER"), path + 10);
    return room;
}

int open(const char *path, int flags, unsigned mode) {
    char room[PATH_MAX];
    return ((int (*)(const char *, int, ...))dlsym(RTLD_NEXT, "open"))(moved(path, room), flags, mode);
}

DIR *opendir(const char *path) {
    char room[PATH_MAX];
    return ((DIR *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))(moved(path, room));
}

int inotify_add_watch(int fd, const char *path, unsigned mask) {
    char room[PATH_MAX];
    return ((int (*)(int, const char *, unsigned))dlsym(RTLD_NEXT, "inotify_add_watch"))(fd, moved(path, room), mask);
}

static void set_bits(unsigned char *bits, const int *codes, int count) {
    while (count--) bits[codes[count] / 8] |= 1 << codes[count] % 8;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *out = va_arg(rest, void *);
    va_end(rest);
    struct stat about;
    if (_IOC_TYPE(request) != 'E' || fstat(fd, &about) != 0 || !S_ISFIFO(about.st_mode))
        return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(fd, request, out);
    static const int keys[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
    static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
    unsigned number = _IOC_NR(request), axis = number - 0x40;
    memset(out, 0, _IOC_SIZE(request));
    if (number == 0x02) *(struct input_id *)out = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114};
    if (number == 0x06) strcpy(out, "Test pad");
    if (number == 0x20 + EV_KEY) set_bits(out, keys, 11);
    if (number == 0x20 + EV_ABS) set_bits(out, axes, 8);
    if (axis <= ABS_HAT0Y) {
        struct input_absinfo *range = out;
        int is_trigger = axis == ABS_Z || axis == ABS_RZ;
        range->maximum = is_trigger ? 255 : axis >= ABS_HAT0X ? 1 : 32767;
        range->minimum = is_trigger ? 0 : -range->maximum;
    }
    return 0;
}
