#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

void bind_assets(Api& api) {
  api.choice<PixelFormat>("PixelFormat", {"rgba8888", "rgba4444", "rgb565"})
      .choice<Volume>("Volume", {"master", "effects", "music"});
  api.record<TextureDef>("TextureDef")
      .option("format", &TextureDef::format)
      .option("smooth", &TextureDef::smooth, "False keeps pixels square, for pixel art");
  api.record<Densities>("Densities", "Each variant's pixels to a design pixel")
      .option("sd", &Densities::sd)
      .option("hd", &Densities::hd)
      .option("xhd", &Densities::xhd);
  api.object<Assets>("Assets",
                     "Nodes load what they need, so a game calls this only to choose when")
      .method("load(name, textures?)", &Assets::load)
      .method("unload(name)", &Assets::unload)
      .method("unload_all()", &Assets::unload_all)
      .property("texture_memory", &Assets::texture_memory, "In bytes")
      .method("frames(animation)", &Assets::frames)
      .method("emitter(name)", &Assets::emitter, "A Particle Designer file, to change before use")
      .method("read(name)", &Assets::read, "Returns the bytes of one of the game's files")
      .method("shader(name)", &Assets::shader, "A new shader from a file");

  api.record<SoundDef>("SoundDef")
      .option("volume", &SoundDef::volume)
      .option("pitch", &SoundDef::pitch, "2 is an octave higher")
      .option("pan", &SoundDef::pan, "From -1, left, to 1");
  api.record<MusicDef>("MusicDef")
      .option("volume", &MusicDef::volume)
      .option("loop", &MusicDef::loop)
      .option("fade", &MusicDef::fade, "Seconds over which it takes over");
  api.object<Audio>("Audio", "Plays WAV, Ogg Vorbis and MP3. A missing file is only a warning")
      .method("play(name, def?)", &Audio::play)
      .method("play_music(name, def?)", &Audio::play_music)
      .method("stop_music(fade?)", &Audio::stop_music)
      .method("volume(which)", &Audio::volume)
      .method("set_volume(which, volume)", &Audio::set_volume, "From 0 to 1");
}

}  // namespace tumble::lua::detail
